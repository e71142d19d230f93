export default {
  "mode.check": "내 코드 검사",
  "check.noJudge": "코드 검사는 불과 탈옥 문제에서 할 수 있습니다. 위에서 문제를 골라 주세요.",
  "mistakes.pick": "예시 풀이로 보는 흔한 실수",
  "mistakes.hidden": "이 지도에서는 두 풀이의 답이 같아서 실수가 드러나지 않습니다.",
  "mistakes.example": "작은 반례 보기",
  "mistakes.differs.score": "답을 가르는 판단: {step}단계",
  "mistakes.differs.distance": "답을 가르는 틀린 거리: {step}단계",
  "mistakes.differs.repeat": "처음으로 같은 칸을 또 넣는 곳: {step}단계",
  "mistakes.differs.answer": "답만 다릅니다: {step}단계",
  "mistakes.pushes": "{pushes}번 넣음",
  "mistakes.fix": "예시 풀이의 {line}번째 줄처럼:",
  "mistakes.none": "실수를 골라 실행해 보세요",

  "mistake.tie.what": "사람을 불보다 먼저 움직이거나 ≤로 비교해서, 불이 붙는 바로 그 순간에 칸에 들어갑니다.",
  "mistake.tie.fix": "사람이 불보다 반드시 먼저 닿아야 합니다.",
  "mistake.never-burns.what":
    "불이 닿지 않는 칸에 남은 초깃값이 어떤 도착 시각보다도 이르게 보여서, 가장 안전한 출구를 막혔다고 판단합니다.",
  "mistake.never-burns.fix": "비교하기 전에 불이 닿는 칸인지부터 확인합니다.",
  "mistake.one-fire.what":
    "불의 위치를 변수 하나에 담아서 불 하나만 큐에 들어갑니다. 다른 불 근처의 칸은 늦게 타거나 아예 타지 않습니다.",
  "mistake.one-fire.fix": "처음 꺼내기 전에 모든 불을 넣습니다.",
  "mistake.edge-start.what":
    "새로 넣는 이웃에서만 출구를 찾거나 거리 0을 미방문으로 여겨서, 사람이 처음 서 있는 칸을 확인하지 않습니다.",
  "mistake.edge-start.fix": "닿지 못한 칸만 건너뜁니다. 거리 0인 칸도 출구입니다.",
  "mistake.step-out.what":
    "가장자리에 도착한 시각을 출력합니다. 그때는 아직 건물 안이므로 답이 모두 1씩 작습니다.",
  "mistake.step-out.fix": "나가는 데 걸리는 1초를 더합니다.",
  "mistake.through-walls.what": "불의 탐색에 벽 검사가 빠져서, 불이 지름길로 번져 출구에 너무 일찍 닿습니다.",
  "mistake.through-walls.fix": "두 탐색 모두 벽에서 멈춥니다.",
  "mistake.mark-on-pop.what":
    "큐에 있는 칸이 아직 미방문이라 인접한 칸마다 그 칸을 또 넣고, 큐가 커져 메모리 초과가 납니다. 거리까지 덮어쓰는 코드라면 답도 틀립니다.",
  "mistake.mark-on-pop.fix": "큐에 넣을 때 바로 방문 처리를 합니다.",
  "mistake.stack.what":
    "가장 나중에 넣은 칸부터 꺼내므로 먼 길이 가까운 길보다 먼저 칸을 방문하고, 더 큰 거리가 그대로 남습니다.",
  "mistake.stack.fix": "앞에서 꺼내고 뒤에 넣습니다.",
  "mistake.slow-fire.what":
    "불의 큐에서 한 번 꺼낼 때마다 1초로 셉니다. 1초에는 같은 거리의 칸이 모두 번져야 하므로, 불이 넓을수록 늦어집니다.",
  "mistake.slow-fire.fix": "불이 붙는 시각은 부모 칸의 시각에 1을 더한 값입니다.",
  "mistake.separate.what":
    "바깥에서만 만나는 경우의 비용입니다. 함께 쓰는 문을 두 번 세고, 문을 함께 쓰려고 돌아가는 길은 따져 보지 않습니다.",
  "mistake.separate.fix": "모든 칸을 세 경로가 만나는 곳으로 따져 봅니다.",
  "mistake.plain-queue.what":
    "문을 지나는 짧은 길이 비용 없는 먼 길보다 먼저 칸을 차지해서, 더 큰 거리가 그대로 남습니다.",
  "mistake.plain-queue.fix": "덱을 쓰고, 가중치가 0인 칸은 앞에 넣습니다.",
  "mistake.door-sum.what": "만나는 칸의 문이 세 거리에 모두 들어 있어서 같은 문을 세 번 셉니다.",
  "mistake.door-sum.fix": "문에서는 2를 뺍니다.",
  "mistake.unreached.what":
    "미방문을 뜻하는 수(여기서는 -1)를 거리처럼 더합니다. 0이나 오버플로가 나는 큰 수를 써도 갇힌 칸이 최솟값이 됩니다.",
  "mistake.unreached.fix": "셋 모두 닿는 칸이 아니면 건너뜁니다.",
  "mistake.no-ring.what":
    "바깥의 탐색은 모든 가장자리 칸으로 들어오지만 죄수의 탐색은 가장자리에서 멈춥니다. 서로 다른 출구로 나가 바깥에서 만날 수가 없습니다.",
  "mistake.no-ring.fix": "지도 둘레에 빈칸 테두리를 두릅니다.",
  "mistake.door-only.what":
    "문이 있는 칸만 더합니다. 빈칸에서 만나는 것이 최선일 때는 필요 없는 문을 열거나 답을 찾지 못합니다.",
  "mistake.door-only.fix": "빈칸까지 모든 칸을 더합니다.",
  "mistake.floor-only.what":
    "세 거리를 더할 때 문을 건너뜁니다. 세 경로가 문에서 합쳐지는 지도라면, 다른 어느 칸에서 더해도 같은 문을 중복해서 세게 됩니다.",
  "mistake.floor-only.fix": "문에서도 세 거리를 더하고 2를 뺍니다.",

  diagnosis: "{problem}: 무엇을 확인할까요?",

  "told.wrong": "틀렸습니다",
  "told.limit": "시간·메모리 초과",
  "told.crash": "런타임 에러",

  "diagnosis.run": "1. 이 작은 지도 100개로 프로그램을 실행하세요.",
  "diagnosis.fromFile": "파일을 코드와 같은 폴더에 저장했다면:",
  "diagnosis.copy": "전체 입력 복사",
  "diagnosis.paste": "2. 출력을 오류 메시지까지 모두 붙여 넣으세요.",
  "diagnosis.copyCase": "그 케이스만 복사",
  "diagnosis.table": "이 지도로 내 거리 배열 확인",
  "diagnosis.check": "확인",
  "diagnosis.spelling": "대문자 IMPOSSIBLE을 출력해야 할 곳에 “{quote}” 문구를 출력합니다.",
  "diagnosis.crash": "답 {cases}개 중 {found}개를 출력하고 비정상 종료했습니다: “{quote}”.",
  "diagnosis.joined": "답과 답 사이에 줄바꿈이 없습니다.",
  "diagnosis.extra": "답이 아닌 출력이 있습니다: “{quote}”. 안내 문구와 디버깅 출력을 지우세요.",
  "diagnosis.firstOnly":
    "{cases}개 중 첫 케이스에만 답합니다. 반복문이 빠졌거나 그 안에서 return, exit를 하지 않는지 보세요.",
  "diagnosis.stopped": "출력이 모자랍니다. {cases}개 중 {found}개까지만 답합니다.",
  "diagnosis.silent": "IMPOSSIBLE을 출력해야 할 때 아무것도 출력하지 않습니다.",
  "diagnosis.miscounted": "케이스는 {cases}개인데 답은 {found}개입니다. 케이스마다 하나씩만 출력하세요.",
  "diagnosis.case": "정답({expected})이 나오지 않은 첫 케이스인 {number}번을 지도에 띄웠습니다.",
  "diagnosis.heldBack":
    "그 케이스만 따로 실행해 보세요. 문제가 없다면 답을 출력하기 전에 그 뒤의 케이스에서 종료한 것입니다.",
  "diagnosis.wrong":
    "{cases}개 중 {failures}개가 틀렸습니다. 작은 반례 하나를 지도에 띄웠습니다. 정답은 {expected}, 프로그램의 출력은 {quote}입니다.",
  "diagnosis.named": "원인으로 보이는 실수: {name}. 출력 {cases}개가 모두 이 실수의 결과와 같습니다.",
  "diagnosis.several":
    "출력 {cases}개가 모두 일치하는 실수가 여러 개라서 출력만으로는 구별할 수 없습니다. 코드에서 하나씩 확인해 보세요.",
  "diagnosis.unnamed": "알려진 실수 중에 출력이 전부 일치하는 것은 없습니다.",
  "diagnosis.tooFew": "틀린 답이 하나뿐이라 원인을 단정할 수 없습니다.",
  "diagnosis.leftOver": "이 지도만 넣었을 때는 맞는다면, 앞 케이스의 값을 초기화하지 않은 것입니다.",
  "diagnosis.misspeltCase": "처음 그렇게 출력한 {number}번 케이스를 지도에 띄웠습니다.",
  "diagnosis.indexError":
    "배열 범위를 벗어났다는 오류입니다. 인접한 칸을 읽기 전에 행과 열의 범위부터 검사하는지 확인하세요.",
  "diagnosis.right":
    "{cases}개 모두 맞았습니다. 작은 지도뿐이라 프로그램이 옳다는 증명은 아니니, 큰 입력도 돌려 보세요.",
  "diagnosis.showAgain": "판정과 그 케이스 다시 보기",

  "mistakes.otherWriting":
    "화면에 띄운 구현의 출력은 {answer}입니다. 같은 실수라도 탐색 순서나 초깃값 등이 다르면 내 프로그램처럼 출력이 {quote}일 수 있습니다.",

  "output.paste": "프로그램의 출력을 붙여 넣으세요",
  "output.tooLong": "출력이 {limit} KiB를 넘어서 읽지 않았습니다. 출력을 줄이거나 더 작은 지도로 해 보세요.",

  "pattern.offset": "틀린 답은 모두 정답과 {offset}만큼 차이가 납니다.",
  "pattern.missesWayOut": "틀릴 때마다, 나갈 수 있는데 IMPOSSIBLE을 출력합니다.",
  "pattern.inventsWayOut": "틀릴 때마다, 나갈 수 없는데 나간다고 답합니다.",
  "pattern.tooHigh": "틀린 답은 모두 정답보다 큽니다.",
  "pattern.tooLow": "틀린 답은 모두 정답보다 작습니다.",

  large: "큰 입력을 저장해서 실행해 보세요",
  "large.one": "정답 {answer}",
  "large.many": "정답 {answer}, {cases}줄",
  "large.time": "맞는 프로그램은 입력마다 1초 안에, Python이라면 10초 안에 끝납니다.",

  "shape.open": "빈 방",
  "shape.fires": "많은 불",
  "shape.doors": "전부 문",
  "shape.corridor": "긴 복도",
  "shape.sealed": "불이 갇힌 긴 복도",
  "shape.wide": "가로로 긴 지도",
  "shape.tall": "세로로 긴 지도",
  "shape.cases": "작은 케이스 100개",

  causes: "흔한 원인",
  "causes.ifStill": "그래도 채점 결과가 “틀렸습니다”라면",
  "cause.infinity.fire":
    "INF를 10,000처럼 작게 잡았습니다. ‘불이 갇힌 긴 복도’에서는 거리가 약 500,000까지 커집니다.",
  "cause.infinity.jailbreak": "INF를 1,000처럼 작게 잡았습니다. ‘긴 복도’에서는 문을 수천 개 지납니다.",
  "cause.overflow": "거리를 int보다 작은 자료형에 담아 오버플로가 납니다.",
  "cause.overrun": "배열이 작아서, 범위를 넘어 쓴 값이 다른 배열을 덮어씁니다.",
  "cause.stepLimit": "반복 횟수나 큐 크기의 상한이 큰 지도에서는 모자랍니다.",
  "cause.doorSets": "열 문의 조합을 하나씩 다 해 봅니다.",
  "cause.everyCell": "탐색은 세 번이면 되는데 칸마다 돌립니다.",
  "cause.markOnPop": "방문 처리를 넣을 때가 아니라 꺼낼 때 합니다.",
  "cause.rescan": "매초 지도 전체를 훑거나, 불마다 BFS를 따로 돌립니다.",
  "cause.allocation": "케이스마다 최대 크기의 배열을 새로 만듭니다.",
  "cause.queue.cpp": "vector의 erase(begin())을 큐로 쓰거나, 칸마다 지도를 값으로 복사해 넘깁니다.",
  "cause.queue.python": "리스트의 pop(0)이나 queue.Queue를 씁니다. collections.deque로 바꾸세요.",
  "cause.queue.java": "ArrayList의 remove(0)을 큐로 씁니다. ArrayDeque로 바꾸세요.",
  "cause.bounds": "범위를 확인하기 전에 칸을 읽습니다.",
  "cause.smallArray.fire": "배열 크기가 모자랍니다. 한 칸 차이일 때가 많습니다.",
  "cause.smallArray.jailbreak": "배열 크기가 모자랍니다. 테두리 두 칸을 더했는지 보세요.",
  "cause.sizeOrder": "너비와 높이를 반대로 읽습니다.",
  "cause.recursion": "재귀가 너무 깊습니다.",
  "cause.ownFile": "파일을 여는 코드가 남아 있습니다.",
  "cause.queue.javascript": "배열의 shift()를 큐로 쓰고 있습니다. 맨 앞을 가리키는 인덱스를 두세요.",
  "cause.copying": "칸마다 지도나 경로를 복사합니다.",
  "cause.neverMarked": "방문 표시 없이 칸을 큐에 넣습니다.",
  "cause.hugeArray": "배열이 지나치게 큽니다.",
  "cause.debugging": "디버깅 출력이 남아 있습니다.",
  "cause.endlessPrint": "끝나지 않는 반복문 안에서 출력합니다.",
};
