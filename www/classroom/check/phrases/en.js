import shared from "../../../../cli/wording/phrases.js";

export default {
  "mode.check": "Check my program",
  "check.noJudge": "Programs can be checked for Fire and Jailbreak. Pick one of them at the top of the page.",
  ...shared,

  "mistakes.pick": "Common mistakes, in our solution",
  "mistakes.hidden": "This map does not expose the mistake: both give the same answer.",
  "mistakes.example": "Show a small map that exposes it",
  "mistakes.differs.score": "The deciding verdict: step {step}",
  "mistakes.differs.distance": "The deciding distance: step {step}",
  "mistakes.differs.repeat": "The first cell pushed twice: step {step}",
  "mistakes.differs.answer": "Only the answer differs: step {step}",
  "mistakes.pushes": "{pushes} pushes",
  "mistakes.fix": "The fix, on line {line} of our solution:",
  "mistakes.none": "Pick a mistake to run it",

  "mistake.tie.what":
    "The person moves before the fire does, or the test is ≤, so they enter a cell in the second that it ignites.",
  "mistake.tie.fix": "the person must be strictly earlier.",
  "mistake.never-burns.what":
    "A cell that the fire never reaches keeps its starting value, which looks earlier than any arrival. The safest exits seem lost.",
  "mistake.never-burns.fix": "ask whether it burns at all before comparing.",
  "mistake.one-fire.what":
    "The fire's position is kept in one variable, so only one fire enters the queue and cells near the others burn late or never.",
  "mistake.one-fire.fix": "push every fire before the first pop.",
  "mistake.edge-start.what":
    "Exits are looked for only among pushed neighbours, or a distance of 0 is taken for unvisited. The person's own cell is never tried.",
  "mistake.edge-start.fix": "skip only unreached cells; distance 0 is an exit too.",
  "mistake.step-out.what":
    "The arrival at the edge is printed. The person is still inside then, so every answer is one too small.",
  "mistake.step-out.fix": "add one second for leaving.",
  "mistake.through-walls.what":
    "The fire's search lacks the test for walls, so it takes short cuts and reaches exits too soon.",
  "mistake.through-walls.fix": "walls stop both searches.",
  "mistake.mark-on-pop.what":
    "A cell in the queue still counts as unvisited, so each neighbour pushes it again and the queue grows until memory runs out. Code that also overwrites the distance gets wrong answers too.",
  "mistake.mark-on-pop.fix": "mark the cell visited as it is pushed.",
  "mistake.stack.what":
    "The newest cell is popped first, so a long path can visit a cell before a short one does, and the larger distance stays.",
  "mistake.stack.fix": "pop from the front, and push to the back.",
  "mistake.slow-fire.what":
    "One pop of the fire's queue is counted as one second, but a second is a whole wave. The wider the front, the more the fire lags.",
  "mistake.slow-fire.fix": "a cell burns one second after its parent.",
  "mistake.separate.what":
    "That is the cost of meeting only outside. A door that both use is counted twice, and a detour to share doors is never tried.",
  "mistake.separate.fix": "try every cell as the meeting place of three routes.",
  "mistake.plain-queue.what":
    "A short path through a door visits a cell before a longer one of weight 0 gets there, and the larger distance stays.",
  "mistake.plain-queue.fix": "use a deque, and push cells of weight 0 to the front.",
  "mistake.door-sum.what":
    "All three distances include the door they meet on, so it is paid for three times.",
  "mistake.door-sum.fix": "subtract 2 on a door.",
  "mistake.unreached.what":
    "The number that stands for “unreached” is added like a distance: -1 here. With 0, or a huge number that overflows, a sealed cell wins just the same.",
  "mistake.unreached.fix": "skip a cell unless all three reach it.",
  "mistake.no-ring.what":
    "The search from outside comes in at every edge cell, but the prisoners stop at the edge. They cannot leave by different exits and meet outside.",
  "mistake.no-ring.fix": "put a ring of floor round the map.",
  "mistake.door-only.what":
    "Only doors are added up. When the best meeting is on floor, a needless door is opened or no answer is found.",
  "mistake.door-only.fix": "add up every cell, floor too.",
  "mistake.floor-only.what":
    "Doors are skipped when the distances are added up. When the three routes join on a door, every other cell counts some door more than once.",
  "mistake.floor-only.fix": "add up doors too, and subtract 2 there.",

  diagnosis: "{problem}: what should be checked?",

  "told.wrong": "Wrong answer",
  "told.limit": "Time or memory",
  "told.crash": "Crash",

  "diagnosis.run": "1. Run your program on these 100 small maps.",
  "diagnosis.fromFile": "With the file saved beside your program:",
  "diagnosis.copy": "Copy the maps",
  "diagnosis.paste": "2. Paste or drop all that it printed, errors too.",
  "diagnosis.copyCase": "Copy that case",
  "diagnosis.table": "Check my distance table on it",
  "diagnosis.check": "Check",
  "diagnosis.crash": "It crashed after printing {found} of {cases} answers: “{quote}”.",
  "diagnosis.case":
    "The first answer that is missing is that of case {number}, which is on the board. It should be {expected}.",
  "diagnosis.heldBack":
    "Run that case alone. If it works, the crash came in a later case, before the answers were printed.",
  "diagnosis.wrong":
    "Wrong on {failures} of {cases} cases. A small one is on the board: its answer is {expected}, and your program printed {quote}.",
  "diagnosis.leftOver":
    "If your program gets this map right on its own, something is left over from the case before.",
  "diagnosis.misspeltCase": "It first does so on case {number}, which is on the board.",
  "diagnosis.right":
    "All {cases} are right. That does not prove the program right: these maps are small, so try the large ones too.",
  "diagnosis.showAgain": "Show the verdict and its case again",

  "mistakes.otherWriting":
    "The board shows one way to make this mistake, which prints {answer} here. Another way, such as with another order or starting value, prints {quote} as your program did.",

  "output.paste": "Paste what your program printed",
  "output.tooLong":
    "That is more than {limit} KiB of output, so it was not read. Print less, or use a smaller map.",

  large: "Save a large input, and run it",
  "large.one": "answer {answer}",
  "large.many": "{cases} lines of {answer}",
  "large.time": "A right program ends within a second on each, or within ten in Python.",

  "shape.open": "Open room",
  "shape.fires": "Many fires",
  "shape.doors": "All doors",
  "shape.corridor": "Long corridor",
  "shape.sealed": "Fire sealed off",
  "shape.wide": "Wide and thin",
  "shape.tall": "Tall and thin",
  "shape.cases": "100 tiny cases",

  causes: "The usual causes",
  "causes.ifStill": "If the judge still says that it is wrong",
};
