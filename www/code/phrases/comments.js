// The programs' comments, which are written in English, in each other language.

/** @type {Record<string, Record<string, string> | undefined>} */
export const COMMENTS = {
  ko: {
    "Up, right, down and left.": "위, 오른쪽, 아래, 왼쪽.",
    "The main part.": "메인 부분.",
    "The person's row and column.": "사람의 행과 열.",
    "Look for the prisoners after adding the ring.": "테두리를 두른 다음에 죄수의 위치를 찾는다.",
    "The width comes first.": "너비가 먼저 주어진다.",
    "The height comes first.": "높이가 먼저 주어진다.",
    "-1 means not visited yet.": "-1은 아직 방문하지 않았다는 뜻이다.",
    "All the sources start together.": "모든 시작점이 동시에 출발한다.",
    "The oldest cell is the nearest.": "먼저 들어온 칸이 가장 가깝다.",
    "Check before reading the cell.": "칸을 읽기 전에 범위부터 확인한다.",
    "Marked now, so pushed only once.": "지금 방문 처리해야 중복 push가 없다.",
    "Only a border cell is an exit.": "가장자리 칸만 출구다.",
    "A tie loses, and -1 never burns.": "동시 도착은 실패, -1은 불이 안 온다.",
    "Stepping out takes one more second.": "밖으로 나가는 데 1초가 더 걸린다.",
    "A ring of floor joins all the exits.": "빈칸으로 테두리를 둘러 모든 출구를 잇는다.",
    "So the map's (r,c) is grid[r + 1][c + 1].": "그래서 지도의 (r,c)는 grid[r + 1][c + 1]이다.",
    "The front cell is a nearest one.": "맨 앞 칸이 항상 가장 가깝다.",
    "Farther, so it must wait.": "거리가 1 늘었으니 뒤에 넣는다.",
    "No farther, so it goes first.": "거리가 그대로이니 앞에 넣는다.",
    "The three routes may join on any cell.": "세 경로는 어느 칸에서든 만날 수 있다.",
    "Counted three times, opened once.": "세 번 셌지만 문은 한 번만 연다.",
  },
};
