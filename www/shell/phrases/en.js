export default {
  title: "Escape BFS: breadth-first search, step by step",
  problem: "Problem",
  menu: "Menu",
  modes: "Modes",
  present: "Presenter mode",
  "present.stop": "Leave presenter mode",

  keys: "Keys",
  "keys.play": "Play or pause",
  "keys.step": "One step back or on",
  "keys.ends": "First or last step",
  "keys.page": "Back or on through the lesson; elsewhere, one step",
  "keys.tools": "Pick a tool",
  "keys.zoom": "Zoom in, zoom out, fit. Drag with the right button to pan.",
  "keys.undo": "Undo, redo",
  "keys.paste": "Open a pasted map or link",
  "keys.board":
    "On the map: arrows move the cursor, Enter paints, picks up or opens a cell's card, Shift with an arrow paints a line, Esc leaves",
};
