export default {
  title: "Escape BFS: 한 단계씩 보는 너비 우선 탐색",
  problem: "문제",
  menu: "메뉴",
  modes: "모드",
  present: "발표 모드",
  "present.stop": "발표 모드 종료",

  keys: "단축키",
  "keys.play": "재생, 일시 정지",
  "keys.step": "이전 단계, 다음 단계",
  "keys.ends": "처음으로, 끝으로",
  "keys.page": "수업에서는 슬라이드 넘기기, 그 밖에서는 한 단계씩 이동",
  "keys.tools": "도구 선택",
  "keys.zoom": "확대, 축소, 화면에 맞추기. 마우스 오른쪽 버튼으로 드래그하면 화면이 이동합니다.",
  "keys.undo": "실행 취소, 다시 실행",
  "keys.paste": "지도나 링크 붙여 넣기",
  "keys.board":
    "지도 위에서: 방향키로 커서 이동, Enter로 칠하기·집기·칸 정보 보기, Shift와 방향키로 이어 칠하기, Esc로 나가기",
};
