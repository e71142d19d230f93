const ONE_SEARCH = `시작점을 거리 0으로 push // @ start
큐가 빌 때까지:
  칸 = 맨 앞을 pop // @ pop
  인접한 칸마다:
    지도 밖이면 건너뜀 // @ offMap
    벽이거나 방문했으면 건너뜀 // @ wall seen
    방문 처리, 거리 + 1
    큐의 뒤에 push // @ back`;

export default {
  "algorithm.fire": `bfs(시작점들), 도달 불가는 ∞:
  시작점을 거리 0으로 push // @ start
  큐가 빌 때까지:
    칸 = 맨 앞을 pop // @ pop
    인접한 칸마다:
      지도 밖이면 건너뜀 // @ offMap
      벽이거나 방문했으면 건너뜀 // @ wall seen
      거리 + 1로 큐의 뒤에 push // @ back

불 = bfs(모든 불) // @ fire
사람 = bfs(사람의 위치) // @ person
사람이 갈 수 있는 출구마다: // @ nothing
  사람[출구] < 불[출구]이면: // @ exit
    안전한 출구로 기록 // @ safe
안전한 출구가 없으면 IMPOSSIBLE // @ impossible
있으면 그중 최소 거리 + 1을 반환 // @ answer`,
  "algorithm.fireless": `${ONE_SEARCH}

가장 가까운 출구를 찾음 // @ exit nothing
없으면 IMPOSSIBLE // @ impossible
있으면 그 거리 + 1을 반환 // @ answer`,
  "algorithm.maze": `${ONE_SEARCH}

가장 가까운 도착점을 찾음 // @ exit nothing
없으면 IMPOSSIBLE // @ impossible
있으면 그 거리를 반환 // @ answer`,
  "algorithm.flood": `${ONE_SEARCH}

가장 먼 칸을 찾음 // @ exit
그 거리를 반환 // @ answer`,
  "algorithm.jailbreak": `bfs(시작점):
  시작점을 거리 0으로 push // @ start
  덱이 빌 때까지:
    칸 = 맨 앞을 pop // @ pop
    인접한 칸마다:
      테두리 밖이면 건너뜀 // @ offMap
      벽이거나 방문했으면 건너뜀 // @ wall seen
      빈칸: 거리 그대로, push_front // @ front
      문: 거리 + 1, push_back // @ back

바깥과 두 죄수의 위치에서 각각 bfs // @ outside prisoner1 prisoner2
벽이 아닌 칸마다:
  도달하지 못한 탐색이 있으면 건너뜀 // @ unreached
  합 = 세 거리를 더한 값 // @ sum
  문이면 합에서 2를 뺌 // @ door-sum
합이 하나도 없으면 IMPOSSIBLE // @ impossible
있으면 합의 최솟값을 반환 // @ answer`,

  code: "코드",
  "code.language": "프로그래밍 언어",
  "code.pseudocode": "의사 코드",
  "code.ring": "테두리 때문에 코드의 행과 열은 지도보다 1 큽니다.",
  "code.whole": "전체 보기",
  "code.fewer": "현재 줄만 보기",
};
