export default {
  "mode.explore": "Explore",
  redo: "Redo",
  "menu.map": "Map",

  recent: "Recent",
  "recent.delete": "Delete",
  "recent.deleted": "Deleted {count}.",
  "recent.kept":
    "These are kept in this browser until you delete them. It has room for about five million cells in all.",
  "recent.all": "Select all",
  "recent.deleteTicked": "Delete {count} selected",

  "map.open": "Open a file…",
  "map.text": "Edit as text",
  "map.generate": "Generate a map",
  "map.resize": "Resize",
  "map.clear": "Clear",
  "map.example": "Back to the example",

  width: "Width",
  height: "Height",
  seed: "Seed",

  layout: "Layout",
  "layout.rooms": "Rooms",
  "layout.maze": "Maze",
  "layout.rubble": "Rubble",

  statement: "Full problem",
  "statement.story": "The problem",
  "statement.input": "Input",
  "statement.output": "Output",
  "statement.example": "Example",
  "statement.judge": "Submit it on Kattis",
  "statement.maze.story":
    "A maze is a grid of floor and wall, with one start or more. Each step goes to a neighbouring cell (up, down, left or right) that is not a wall, and the edge is no exit. Find the fewest steps from a start to a goal. With no goal, find the distance of the farthest cell that can be reached.",
  "statement.maze.input":
    "The rows of the maze: . is floor, # a wall, S a start and G a goal. The number of rows and then of columns may come first.",
  "statement.maze.output": "The number of steps, or IMPOSSIBLE.",
  "statement.fire.story":
    "A building is a grid of floor and wall. Some cells are on fire, and one person stands on another. Every second, the fire spreads to each neighbouring cell (up, down, left and right) that is not a wall, and the person may move to a neighbouring cell. They cannot enter a wall, a burning cell, or a cell that catches fire in that same second, but they may leave a cell just as it catches fire. From a cell on the edge, one more move takes them out. Find the minimum time to get out.",
  "statement.fire.input":
    "The number of cases, at most 100. Each case has its width and then its height, from 1 to 1,000, and then its rows: . is floor, # a wall, @ the person and * a fire.",
  "statement.fire.output": "A line for each case: the minimum number of seconds, or IMPOSSIBLE.",
  "statement.jailbreak.story":
    "A prison is a grid of floor, walls and doors, with two prisoners in it. They move up, down, left and right, and can leave from any edge cell that is not a wall. A door must be opened before anyone passes it, and then stays open for both. What is the minimum number of doors that must be opened for both to get out?",
  "statement.jailbreak.input":
    "The number of cases, at most 100. Each case has its height and then its width, from 2 to 100, and then its rows: . is floor, * a wall, # a door and $ a prisoner. Both prisoners always have some way out.",
  "statement.jailbreak.output": "A line for each case: the minimum number of doors.",

  "cases.title": "{count} cases",
  "cases.row": "{number}.  {width}×{height}  →  {answer}",
  "cases.copy": "Copy all answers",

  text: "Map as text",
  "text.excerpt": "Too long to edit here, so this is an excerpt. Copy and save give the whole text.",
  "text.discard": "Show the board's map instead",
  "text.restore": "Bring back the refused text",
  "grid.open": "Open as a maze",
  "grid.title": "What do these symbols mean?",
  "grid.size": "This is a grid of {rows} rows and {columns} columns. Check each guess against the picture.",
  "grid.preview": "The maze as it will open",
  "grid.space": "space",
  "grid.wall": "Wall",
  "grid.floor": "Floor",
  "grid.start": "Start",
  "grid.goal": "Goal",
  "grid.noEnds":
    "No symbol is the start or the goal, so they go in the first and last open cells. You can drag them once the maze is open.",
  "grid.noStart":
    "No symbol is the start, so it goes in the first open cell. You can drag it once the maze is open.",
  "grid.noGoal": "With no goal, the answer is the distance of the farthest cell.",
  "grid.noFloor": "A maze needs a start, or some floor to put one on.",

  reading: "Working",
  "notice.ignored": "Ignored {count} {count|line that is|lines that are} not part of a map: {lines}.",
  "notice.oneFile": "One file opens at a time, so only “{name}” was read.",
  "storage.full":
    "This map is not stored, because storage is full: the browser allows about 5 MB. Nothing was deleted. Delete large maps in Map → Recent, or keep this one as a file.",
  "storage.unstored": "{count} {count|map is|maps are} not stored, and will be lost when this tab closes.",
  "refusal.too-many-cases":
    "The page lists at most {limit} cases. The command escape-bfs solve takes any number.",
  "refusal.file-too-large": "The file is over the limit of {maxMiB} MiB.",
  "refusal.not-text": "“{name}” is not a text file. Open or paste the map as text.",
  "refusal.unreadable": "The file could not be read.",
};
