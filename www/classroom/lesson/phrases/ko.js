export default {
  "slide.return": "수업으로 돌아가기",
  "mode.lesson": "수업",
  "quiz.score": "{total}문제 중 {right}문제 정답",
  "quiz.right": "정답입니다.",
  "quiz.wrong": "오답입니다.",
  "storage.lesson": "수업이나 결과를 브라우저에 저장하지 못했습니다. 수업 메뉴에서 파일로 저장하세요.",

  "refusal.lesson-too-large": "수업 파일이 최대 크기인 {limit} KB를 넘습니다.",
  "refusal.lesson-many-slides": "슬라이드는 {limit}장까지 넣을 수 있습니다.",
  "refusal.lesson-large-map": "슬라이드의 지도는 {limit}칸까지 가능합니다.",
  "refusal.lesson-version": "이 페이지는 버전 {version} 형식의 수업 파일만 지원합니다.",
  "refusal.lesson-unclosed": "이 블록이 닫히지 않았습니다.",
  "refusal.lesson-no-slides": "슬라이드가 없습니다. 슬라이드는 ##으로 시작하세요.",
  "refusal.lesson-second-map":
    "슬라이드 하나에는 지도 하나만 넣을 수 있습니다. ##으로 새 슬라이드를 시작하세요.",
  "refusal.lesson-no-map": "이 설정을 쓰려면 슬라이드에 코드 블록으로 지도를 넣어야 합니다.",
  "refusal.lesson-unknown": "여기에는 “{word}” 값을 쓸 수 없습니다. 가능한 값: {known}",
  "refusal.lesson-cell": "“{word}” 칸은 이 지도에 없습니다. 1,4처럼 0부터 센 행과 열을 적으세요.",
  "refusal.lesson-step": "이 지도에는 “{word}” 단계가 없습니다.",
  "refusal.lesson-order": "단계는 진행 순서대로 적어야 합니다.",
  "refusal.lesson-fact": "이 슬라이드에서는 “{word}” 값을 구할 수 없습니다.",
  "refusal.lesson-no-question": "이 줄 위에 질문을 한 문단으로 적으세요.",
  "refusal.lesson-choices": "질문에는 정답을 하나만 체크한 목록이나 “ask” 중 하나가 필요합니다.",
  "refusal.lesson-exercise": "연습 슬라이드에는 단계, 실수, 질문을 함께 넣을 수 없습니다.",
  "refusal.lesson-stage":
    "“write-…” 슬라이드에는 구현할 문제의 지도가 필요하며, 질문, 연습, 실수는 함께 넣을 수 없습니다.",
  "refusal.lesson-id": "id “{word}” 값이 다른 슬라이드와 중복됩니다.",
  "refusal.lesson-second-question":
    "슬라이드 하나에는 질문을 하나만 넣을 수 있습니다. ##으로 새 슬라이드를 시작하세요.",
  "refusal.lesson-encoding": "깨진 글자가 있습니다. 파일을 UTF-8로 저장한 뒤 다시 열어 주세요.",
  "refusal.lesson-tangled": "목록, 인용문, 들여쓰기가 너무 많이 중첩되어 있습니다.",
  "refusal.lesson-misplaced-hide": "“hide”는 파일 맨 위의 두 --- 줄 사이에 적어야 합니다.",
  "refusal.lesson-nearly-hide": "“{word}” 항목을 “hide: {meant}” 설정으로 읽었습니다. 철자를 고쳐 주세요.",
  "refusal.lesson-nearly-setting":
    "“{word}” 주석은 메모로 간주해 무시했습니다. 설정이라면 <!-- {meant}: … --> 형식으로 한 줄에 따로 적으세요.",
  "refusal.lesson-no-tick":
    "체크된 항목이 없어 체크리스트로 표시하고 해설은 숨깁니다. 질문이라면 정답에 [x] 표시를 하세요.",
  "refusal.lesson-early-quote":
    "인용문은 해설이라서 답을 고른 뒤에 나옵니다. 문제와 함께 보여 주려면 > 표시를 지우세요.",
  "refusal.lesson-stray-choices":
    "선택지를 읽지 못해 해설과 함께 숨겼습니다. 선택지는 한 줄에 하나씩 “- [ ] ” 또는 “- [x] ”로 시작하세요.",
  "advice.frontMatter":
    "지도만 열었습니다. 수업으로 열려면 파일 맨 위에 다음 세 줄을 넣으세요.\n---\nescape-bfs-lesson: 1\n---",
  "advice.version":
    "지도만 열었습니다. 수업으로 열려면 첫 번째 --- 아래에 다음 줄을 넣으세요.\nescape-bfs-lesson: 1",

  "slide.back": "이전",
  "slide.skip": "이 단계 건너뛰기",
  "slide.next": "다음",
  "slide.pick": "슬라이드 선택",
  "slide.count": "{at}/{total}쪽",
  "slide.draw": "지도 편집",
  "slide.edit": "이 지도를 둘러보기에서 열기",
  "slide.reset": "원래 지도로 되돌리기",

  "results.title": "학습 결과",
  "results.end": "수업 끝",
  "results.name": "이름",
  "results.advice": "결과는 어디에도 전송되지 않습니다. 제출하려면 복사해서 메일이나 과제란에 붙여 넣으세요.",

  "lesson.showResults": "내 결과 보기",
  "lesson.copyResults": "내 결과 복사",
  "lesson.saveResults": "내 결과 저장",
  "lesson.clear": "내 결과 지우기",
  "lesson.clear.sure": "이 수업에서 답한 내용을 모두 지울까요?",
  "lesson.open": "수업 파일 열기…",
  "lesson.save": "이 수업을 파일로 저장",
  "lesson.builtIn": "기본 수업으로 돌아가기",

  "summary.name": "이름: {name}",
  "summary.none": "미응답",
  "summary.passed": "통과",
  "summary.skipped": "건너뜀",
  "summary.untried": "아직 통과하지 않음",
  "summary.right": "정답",
  "summary.wrong": "오답",
  "summary.revealed": "채점 제외 (정답을 먼저 확인함)",
};
