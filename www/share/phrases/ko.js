export default {
  "menu.share": "공유",

  "share.link": "현재 단계의 링크 복사",
  "share.png": "현재 단계를 이미지로 저장 (PNG)",
  "share.gif": "전체 과정을 애니메이션으로 저장 (GIF)",
  "share.worksheet": "학습지",
  "share.embed": "웹 페이지에 넣기",
  "share.frameTitle": "한 단계씩 보는 너비 우선 탐색",
  "share.lessonLink": "배포용 수업 링크 복사",
  "share.lessonPage": "학생에게 보낼 파일 저장(HTML)",

  print: "인쇄",
  "gif.making": "GIF를 만드는 중…",

  "worksheet.title": "{name}: 학습지",
  "worksheet.maze":
    "칸마다 가장 가까운 시작점에서의 거리를 적으세요. 마지막 표에는 가장 가까운 도착점에 동그라미를 치세요.",
  "worksheet.flood":
    "칸마다 가장 가까운 시작점에서의 거리를 적으세요. 마지막 표에는 가장 먼 칸에 동그라미를 치세요.",
  "worksheet.queue.maze":
    "시작점은 위 행부터 왼쪽에서 오른쪽으로, 인접 칸은 위, 오른쪽, 아래, 왼쪽 순서로 넣습니다. {pops}번째 칸까지 처리한 뒤의 큐를 앞에서부터 (행,열)로 적으세요:",
  "worksheet.key": "{name}: 정답",
  "worksheet.fire":
    "첫 번째 표에는 칸마다 불이 붙는 시각을, 두 번째 표에는 사람이 도착하는 시각을 적으세요. 사람의 BFS는 불을 무시합니다. 마지막 표에는 사람이 불보다 먼저 도착하는 출구만 표시하세요. 나가는 데 1초가 더 걸립니다.",
  "worksheet.fireless":
    "칸마다 시작점에서의 거리를 적으세요. 마지막 표에는 가장 가까운 출구를 표시하세요. 나가는 것도 한 걸음입니다.",
  "worksheet.jailbreak":
    "동그라미가 죄수 1, 네모가 죄수 2입니다. 각 시작점에서 칸마다 열어야 하는 문의 최소 개수를 적으세요(그 칸이 문이면 포함). 세 표의 값을 더하되 문이 있는 칸은 2를 빼고, 가장 작은 합에 동그라미를 치세요.",
  "worksheet.queue.person":
    "사람의 BFS에서 인접 칸을 위, 오른쪽, 아래, 왼쪽 순서로 넣습니다. {pops}번째 칸까지 처리한 뒤의 큐를 앞에서부터 (행,열)로 적으세요:",
  "worksheet.queue.prisoner1":
    "죄수 1의 탐색에서 인접 칸을 위, 오른쪽, 아래, 왼쪽 순서로 넣습니다. {pops}번째 칸까지 처리한 뒤의 덱을 앞에서부터 (행,열)로 적으세요:",
  "worksheet.oneSearch":
    "죄수 1(동그라미)의 위치에서 각 칸까지 열어야 하는 문의 최소 개수를 적으세요(그 칸이 문이면 포함).",
  "worksheet.answer": "답: ______________",
  "worksheet.name": "이름: ______________________",
  "worksheet.tooLarge":
    "학습지에는 한 변이 {limit}칸 이하인 지도만 담을 수 있습니다. 크기를 줄이거나 더 작은 지도를 고르세요.",
  "worksheet.noKey": "정답이 숨겨져 있어 정답지를 넣지 않았습니다.",

  "notice.noLink": "지도가 너무 커서 링크에 담을 수 없습니다. 파일로 공유하세요.",
  "notice.fragmentCopied":
    "복사했습니다. 이 페이지는 파일로 열려 있어서 링크에 웹 주소가 없습니다. 받은 사람은 자기 컴퓨터에서 이 페이지를 열고 아무 곳에나 붙여 넣으면 됩니다.",
  "refusal.link-damaged": "링크가 손상되었거나 잘려 있어서 열지 못했습니다.",
  "refusal.link-newer": "이 페이지보다 최신 버전에서 만든 링크입니다. 최신 버전에서 열어 주세요.",
  "refusal.link-too-large":
    "링크에 담긴 지도가 최대 크기인 한 변 {maxSide}칸을 넘어서 열지 않았습니다. 링크에는 지도 하나만, 파일에는 {maxMiB} MiB까지 담을 수 있습니다.",
  "snippet.element": "HTML 요소로 넣기",
  "snippet.gif": "그림으로 넣기",
  "snippet.gif.why": "스크립트와 iframe을 지우는 블로그도 많습니다. GIF는 어디에나 올릴 수 있습니다.",
  "snippet.element.served": "가벼워서 한 글에 여러 개를 넣을 수 있습니다. script 줄은 한 번만 넣으면 됩니다.",
  "snippet.element.file":
    "이 페이지와 함께 빌드되는 escape-bfs.js를 글이 있는 폴더에 복사하세요. 요소가 여러 개여도 script 줄은 한 번만 넣으면 됩니다.",
  "snippet.embed": "iframe으로 넣기",
  "snippet.embed.served": "스크립트를 넣을 수 없는 사이트나 슬라이드에 쓰세요.",
  "snippet.embed.file":
    "iframe에는 다른 사람도 열 수 있는 주소가 필요한데, 이 페이지는 파일에서 열렸습니다. 먼저 파일을 웹 서버에 올려 주세요.",
};
