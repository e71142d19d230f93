export default {
  "menu.share": "Share",

  "share.link": "Copy a link to this step",
  "share.png": "Picture of this step (PNG)",
  "share.gif": "Animation of the run (GIF)",
  "share.worksheet": "Worksheet",
  "share.embed": "Embed in a web page",
  "share.frameTitle": "Breadth-first search, step by step",
  "share.lessonLink": "Copy the lesson's link, to hand out",
  "share.lessonPage": "Save one file for students (HTML)",

  print: "Print",
  "gif.making": "Making the GIF…",

  "worksheet.title": "{name}: worksheet",
  "worksheet.maze":
    "Write each cell's distance from the nearest start. In the last grid, circle the nearest goal.",
  "worksheet.flood":
    "Write each cell's distance from the nearest start. In the last grid, circle the farthest cell.",
  "worksheet.queue.maze":
    "Starts are pushed in reading order, and neighbours in the order up, right, down, left. List the queue from front to back, as (row,column), after {pops} {pops|pop|pops} and {pops|its|their} pushes:",
  "worksheet.key": "{name}: answer key",
  "worksheet.fire":
    "In the first grid, write when each cell burns. In the second, write when the person can arrive; this BFS ignores the fire. In the last, mark an exit safe only if the person is strictly first. Stepping out takes one more second.",
  "worksheet.fireless":
    "Write each cell's distance from the start. In the last grid, mark the nearest exit. Stepping out counts as one more step.",
  "worksheet.jailbreak":
    "Prisoner 1 is round and prisoner 2 is square. Write in each cell the fewest doors from each start, counting the cell's own door. Then add the three grids, subtract 2 on a door, and circle the smallest sum.",
  "worksheet.queue.person":
    "In the person's BFS, neighbours are pushed in the order up, right, down, left. List the queue from front to back, as (row,column), after {pops} {pops|pop|pops} and {pops|its|their} pushes:",
  "worksheet.queue.prisoner1":
    "In prisoner 1's search, neighbours are pushed in the order up, right, down, left. List the deque from front to back, as (row,column), after {pops} {pops|pop|pops} and {pops|its|their} pushes:",
  "worksheet.oneSearch":
    "Write in each cell the fewest doors from the round prisoner, counting the cell's own door.",
  "worksheet.answer": "Answer: ______________",
  "worksheet.name": "Name: ______________________",
  "worksheet.tooLarge":
    "A worksheet holds at most {limit} cells a side. Resize the map or pick a smaller one.",
  "worksheet.noKey": "There is no answer key, because the answers are hidden.",

  "notice.noLink": "This map is too large for a link. Share it as a file instead.",
  "notice.fragmentCopied":
    "Copied. This page is a file, so the link has no web address. Whoever gets it opens their own copy of the page, and pastes the link anywhere on it.",
  "refusal.link-damaged": "This link is damaged or cut short, so it was not opened.",
  "refusal.link-newer": "This link comes from a newer version of the page. Open it in that version.",
  "refusal.link-too-large":
    "This link's map is over the limit of {maxSide} cells a side, so it was not opened. A link holds one map; a file may hold {maxMiB} MiB.",
  "snippet.element": "As a figure",
  "snippet.gif": "As a picture",
  "snippet.gif.why": "Many blog hosts remove scripts and frames. A GIF plays anywhere.",
  "snippet.element.served": "It is light, and a post may have many. One script line serves them all.",
  "snippet.element.file":
    "Copy escape-bfs.js, which is built beside this page, to your post's folder. One script line serves any number of figures.",
  "snippet.embed": "As a frame",
  "snippet.embed.served": "For a site that allows no scripts, and for slides.",
  "snippet.embed.file":
    "A frame needs an address that others can reach, and this page was opened from a file. Put the file on a web server first.",
};
