export default {
  "table.offer": "내 거리 배열을 지도에서 보기",
  "table.how.fire":
    "BFS가 끝난 뒤에 아래 코드를 넣고, 배열과 크기의 이름은 내 코드에 맞게 바꾸세요. 그다음 지금 보이는 지도를 입력으로 실행합니다. 제출하기 전에는 이 코드를 지우세요.",
  "table.how.jailbreak":
    "BFS가 끝난 뒤에 아래 코드를 넣고, 배열과 크기(테두리 포함)의 이름은 내 코드에 맞게 바꾸세요. 그다음 지금 보이는 지도를 입력으로 실행합니다. 제출하기 전에는 이 코드를 지우세요.",
  "table.copyCode": "코드 복사",
  "table.copyMap": "이 지도 복사",

  "table.title.fire": "내 프로그램이 구한 불의 도착 시간",
  "table.title.person": "내 프로그램이 구한 사람의 도착 시간",
  "table.title.outside": "내 프로그램이 구한 바깥에서의 거리",
  "table.title.prisoner1": "내 프로그램이 구한 죄수 1의 거리",
  "table.title.prisoner2": "내 프로그램이 구한 죄수 2의 거리",
  "table.title.sum": "내 프로그램이 구한 합",
  "table.name.fire": "불",
  "table.name.person": "사람",
  "table.name.outside": "바깥",
  "table.name.prisoner1": "죄수 1",
  "table.name.prisoner2": "죄수 2",
  "table.name.sum": "합",

  "table.noNumber": "미방문",
  "table.inRing": "테두리의 {cell}",
  "table.padded": "{cell}(내 배열의 [{row}][{col}])",
  "table.ours": "풀이: {ours}",
  "table.subject": "{line}번째 줄에서 시작하는 배열의 종류",
  "table.show": "지도에서 보기",
  "table.replaced": "같은 탐색의 배열이 뒤에 또 있어서 이 배열은 검사하지 않습니다.",
  "table.holds.fire": "이 배열은 문제없습니다. 모든 값이 인접한 칸과 맞고, 답에 필요한 칸도 다 있습니다.",
  "table.holds.jailbreak": "이 페이지의 풀이와 같습니다.",
  "table.breaks.fire": "처음 틀린 칸:",
  "table.breaks.jailbreak": "이 페이지의 풀이와 처음 달라지는 칸:",
  "table.countsFromOne": "거리를 1부터 세므로 0은 미방문으로 읽었습니다.",
  "table.zeroIsBlank": "벽의 값이 0이므로 0은 미방문으로도 읽었습니다.",
  "table.cost.door": "문으로 들어가면 거리가 1 늘어납니다",
  "table.cost.floor": "문이 아닌 칸으로 갈 때는 거리가 늘지 않습니다",
  "table.reason.source": "{cell} 칸은 시작점이라 {expected}에서 출발하는데, 출력은 {printed}입니다.",
  "table.reason.onWall": "{cell} 칸은 벽인데 값이 {printed}입니다.",
  "table.reason.notASource": "{cell} 칸은 시작점이 아닌데 값이 {printed}입니다.",
  "table.reason.otherSource":
    "{cell} 칸은 다른 탐색의 시작점인데 값이 {printed}입니다. 탐색마다 배열을 따로 출력해야 확인할 수 있습니다.",
  "table.reason.tooLarge":
    "{cell} 칸의 값은 {printed}입니다. 하지만 바로 옆 {other} 칸이 {has}이므로 {next} 이하여야 합니다.",
  "table.reason.tooSmall": "{cell} 칸의 값은 {printed}인데, 상하좌우에 {needs}인 칸이 없습니다.",
  "table.reason.notReached":
    "{cell} 칸을 방문하지 않았습니다. 바로 옆 {other} 칸이 {has}이므로 거리 {next}에 갈 수 있습니다.",
  "table.reason.step":
    "{cell} 칸의 출력은 {printed}, 풀이의 값은 {expected}입니다. 바로 옆 {other} 칸이 {has}이고 {cost}.",
  "table.reason.entrance":
    "{cell} 칸의 출력은 {printed}, 풀이의 값은 {expected}입니다. 바깥에서 바로 들어오는 칸이고 {cost}.",
  "table.reason.roundOutside":
    "{cell} 칸의 출력은 {printed}, 풀이의 값은 {expected}입니다. 죄수가 거리 {has}에 밖으로 나가 비용 없이 돌아올 수 있고 {cost}.",
  "table.reason.unreachable":
    "{cell} 칸의 출력은 {printed}입니다. 벽에 막혀 시작점에서 갈 수 없는 칸이라 풀이에서는 미방문입니다.",
  "table.reason.sum": "{cell} 칸의 출력은 {printed}, 풀이의 합은 {working} = {expected}입니다.",
  "table.more.fire": "불과 사람의 배열을 함께 붙여 넣으면 그 값으로 나오는 답을 보여 줍니다.",
  "table.more.jailbreak": "세 탐색의 배열을 함께 붙여 넣으면 그 값으로 나오는 답을 보여 줍니다.",
  "table.lastStep": "내 배열로 답 구하기",
  "table.exit.safe": "출구 {cell}: 사람은 {person}초, 불은 {fire}초에 도착하므로 나갈 수 있습니다.",
  "table.exit.lost": "출구 {cell}: 사람은 {person}초, 불은 {fire}초에 도착하므로 나갈 수 없습니다.",
  "table.exit.unburnt": "출구 {cell}: 사람은 {person}초에 도착하고 불은 미방문이므로 나갈 수 있습니다.",
  "table.gives.exit": "가장 가까운 안전한 출구에서 한 걸음 더 나가므로 답은 {arrival} + 1 = {answer}입니다.",
  "table.gives.noSafeExit": "나갈 수 있는 출구가 없으므로 답은 IMPOSSIBLE입니다.",
  "table.gives.noExit": "사람이 방문한 출구가 없으므로 답은 IMPOSSIBLE입니다.",
  "table.gives.sum": "합이 가장 작은 칸은 {cell}입니다: {working} = {answer}.",
  "table.gives.noSum": "세 탐색이 모두 방문한 칸이 없으므로 답은 IMPOSSIBLE입니다.",
  "table.compare": "프로그램의 출력이 이와 다르다면 코드의 마지막 단계를 이것과 비교해 보세요.",
  "table.wrongExit":
    "출구 {cell}에는 {trueFire}초에 불이 붙는데 불의 배열이 그 전에 끝났습니다. 그래서 두 배열로는 틀린 답이 나옵니다.",

  "table.unread.noTable": "배열을 찾지 못했습니다. 지도의 한 행마다 숫자를 한 줄씩 출력하세요.",
  "table.unread.rowCount":
    "{line}번째 줄에서 시작하는 배열은 {found}행인데 지도는 {expected}행입니다. 지금 보이는 지도로 실행했나요?",
  "table.unread.rowLength":
    "{line}번째 줄에는 값이 {found}개인데 한 행은 {expected}개여야 합니다. 지금 보이는 지도로 실행했나요?",
  "table.unread.oversized":
    "{line}번째 줄에서 시작하는 배열은 {rows}행 {cols}열로 지도보다 큽니다. 지도 크기만큼만 출력하세요.",
  "table.unread.swapped":
    "{line}번째 줄에서 시작하는 배열은 행과 열이 뒤바뀌어 있습니다. 너비와 높이를 쓴 곳을 확인하세요.",
  "table.unread.runTogether": "{line}번째 줄의 값이 서로 붙어 있습니다. 값 사이에 공백을 출력하세요.",
  "table.unread.shortened": "{line}번째 줄에 값이 “...”으로 생략되어 있습니다. 반복문으로 하나씩 출력하세요.",
  "table.unread.unknownValue": "{line}번째 줄의 “{value}” 값은 정수도 미방문 표시도 아닙니다.",
  "table.unread.negative":
    "{line}번째 줄에서 시작하는 배열에 서로 다른 음수가 여러 개 있습니다. 거리는 음수가 될 수 없습니다.",
  "table.unread.tooLong": "출력이 {limit}바이트보다 깁니다. 더 작은 지도로 해 보세요.",
  "table.unread.tooManyTables": "배열이 {limit}개보다 많습니다. 탐색이 끝난 뒤에 한 번씩만 출력하세요.",
  "table.unread.mapTooLarge":
    "한 변이 {limit}칸 이하인 지도에서만 확인할 수 있습니다. 더 작은 지도로 해 보세요.",
};
