export default {
  "mode.explore": "둘러보기",
  redo: "다시 실행",
  "menu.map": "지도",

  recent: "최근 지도",
  "recent.delete": "삭제",
  "recent.deleted": "{count}개를 삭제했습니다.",
  "recent.kept": "직접 지우기 전까지 이 브라우저에 보관됩니다. 모두 합쳐 약 500만 칸까지 저장할 수 있습니다.",
  "recent.all": "모두 선택",
  "recent.deleteTicked": "선택한 {count}개 삭제",

  "map.open": "파일 열기…",
  "map.text": "텍스트로 편집",
  "map.generate": "랜덤 지도 생성",
  "map.resize": "크기 바꾸기",
  "map.clear": "모두 지우기",
  "map.example": "예제 지도로 돌아가기",

  width: "너비",
  height: "높이",
  seed: "시드",

  layout: "모양",
  "layout.rooms": "방",
  "layout.maze": "미로",
  "layout.rubble": "장애물",

  statement: "문제 전체 보기",
  "statement.story": "문제",
  "statement.input": "입력",
  "statement.output": "출력",
  "statement.example": "예제",
  "statement.judge": "Kattis에서 제출하기",
  "statement.maze.story":
    "미로는 빈칸과 벽으로 이루어진 격자이고, 시작점이 하나 이상 있습니다. 한 걸음에 벽이 아닌 상하좌우 칸으로 이동하며, 가장자리로 나갈 수는 없습니다. 시작점에서 도착점까지의 최단 거리를 구하세요. 도착점이 없으면 도달할 수 있는 가장 먼 칸까지의 거리를 구합니다.",
  "statement.maze.input":
    "미로의 각 행이 주어집니다. .은 빈칸, #은 벽, S는 시작점, G는 도착점입니다. 그 앞에 행의 수와 열의 수를 적어도 됩니다.",
  "statement.maze.output": "걸음 수를 출력합니다. 갈 수 없으면 IMPOSSIBLE을 출력합니다.",
  "statement.fire.story":
    "건물은 빈칸과 벽으로 이루어진 격자입니다. 몇몇 칸에는 불이 나 있고, 한 칸에 사람이 서 있습니다. 1초마다 불은 벽이 아닌 상하좌우 칸으로 번지고, 사람도 상하좌우로 한 칸 이동할 수 있습니다. 벽, 불이 붙은 칸, 바로 그 순간 불이 붙는 칸으로는 갈 수 없지만, 서 있는 칸에 불이 붙는 순간 옆 칸으로 피할 수는 있습니다. 가장자리 칸에서 한 번 더 이동하면 탈출합니다. 탈출에 걸리는 최소 시간을 구하세요.",
  "statement.fire.input":
    "첫째 줄에 테스트 케이스의 개수(최대 100)가 주어집니다. 케이스마다 너비와 높이(1 이상 1,000 이하)가 차례로 주어지고, 다음 줄부터 지도가 주어집니다. .은 빈칸, #은 벽, @는 사람, *는 불입니다.",
  "statement.fire.output":
    "케이스마다 한 줄에 최소 시간을 출력합니다. 탈출할 수 없으면 IMPOSSIBLE을 출력합니다.",
  "statement.jailbreak.story":
    "감옥은 빈칸, 벽, 문으로 이루어진 격자이고 죄수 두 명이 갇혀 있습니다. 죄수는 상하좌우로 이동하며, 벽이 아닌 가장자리 칸에서 밖으로 나갈 수 있습니다. 문은 열어야 지나갈 수 있고, 한 번 열면 두 사람 모두 지나갈 수 있습니다. 두 죄수가 모두 나가기 위해 열어야 하는 문의 최소 개수를 구하세요.",
  "statement.jailbreak.input":
    "첫째 줄에 테스트 케이스의 개수(최대 100)가 주어집니다. 케이스마다 높이와 너비(2 이상 100 이하)가 차례로 주어지고, 다음 줄부터 지도가 주어집니다. .은 빈칸, *는 벽, #은 문, $는 죄수입니다. 두 죄수 모두 탈옥할 수 있는 입력만 주어집니다.",
  "statement.jailbreak.output": "케이스마다 한 줄에 문의 최소 개수를 출력합니다.",

  "cases.title": "테스트 케이스 {count}개",
  "cases.row": "{number}번  {width}×{height}  →  {answer}",
  "cases.copy": "답 모두 복사",

  text: "텍스트로 보기",
  "text.excerpt":
    "너무 길어서 일부만 보여 주며 여기서는 편집할 수 없습니다. 복사하거나 저장할 때는 전체 내용이 들어갑니다.",
  "text.discard": "현재 지도로 되돌리기",
  "text.restore": "읽지 못한 텍스트 복원",
  "grid.open": "미로로 열기",
  "grid.title": "각 기호는 무엇을 뜻하나요?",
  "grid.size": "{rows}행 {columns}열의 격자입니다. 미리 고른 뜻이 맞는지 그림을 보며 확인하세요.",
  "grid.preview": "열릴 미로의 모습",
  "grid.space": "공백",
  "grid.wall": "벽",
  "grid.floor": "빈칸",
  "grid.start": "시작점",
  "grid.goal": "도착점",
  "grid.noEnds":
    "시작점과 도착점 기호가 없어서 첫 빈칸과 마지막 빈칸에 놓습니다. 연 다음 드래그해서 옮길 수 있습니다.",
  "grid.noStart": "시작점 기호가 없어서 첫 빈칸에 놓습니다. 연 다음 드래그해서 옮길 수 있습니다.",
  "grid.noGoal": "도착점이 없으면 가장 먼 칸까지의 거리가 답입니다.",
  "grid.noFloor": "시작점이나, 시작점을 놓을 빈칸이 있어야 합니다.",

  reading: "처리 중",
  "notice.ignored": "지도가 아닌 {count}개 줄을 건너뛰었습니다: {lines}번째 줄.",
  "notice.oneFile": "파일은 한 번에 하나만 열 수 있어서 “{name}” 파일만 읽었습니다.",
  "storage.full":
    "브라우저의 저장 공간(약 5MB)이 가득 차서 이 지도를 저장하지 못했습니다. 기존 지도는 그대로 있습니다. 지도 → 최근 지도에서 큰 지도를 지우거나, 이 지도를 파일로 보관하세요.",
  "storage.unstored": "지도 {count}개가 저장되지 않았습니다. 이 탭을 닫으면 사라집니다.",
  "refusal.too-many-cases":
    "이 페이지에서는 테스트 케이스를 {limit}개까지 열 수 있습니다. 더 많으면 escape-bfs solve 명령을 쓰세요.",
  "refusal.file-too-large": "파일이 최대 크기인 {maxMiB} MiB를 넘습니다.",
  "refusal.not-text": "“{name}” 파일은 텍스트가 아닙니다. 지도를 텍스트로 열거나 붙여 넣으세요.",
  "refusal.unreadable": "파일을 읽을 수 없습니다.",
};
