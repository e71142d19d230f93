// What is said of a program's output, in English. The command and the page both say it.
// In a phrase, `{name}` is a value.

export default {
  "diagnosis.spelling": "It prints “{quote}” where the judge takes only IMPOSSIBLE, in capitals.",
  "diagnosis.joined": "It prints its answers with no line break between them.",
  "diagnosis.extra":
    "It prints more than the answers, such as “{quote}”. Remove prompts and debugging output.",
  "diagnosis.firstOnly":
    "It answers only the first case of {cases}. Look for a missing loop, or a return or exit inside it.",
  "diagnosis.stopped": "The output is too short: it stops after {found} of {cases} cases.",
  "diagnosis.silent": "It prints nothing where it should print IMPOSSIBLE.",
  "diagnosis.miscounted": "It prints {found} answers for {cases} cases. Each case needs exactly one.",
  "diagnosis.named":
    "Likely mistake: {name}. Running it prints just what your program does, on all {cases} cases.",
  "diagnosis.several":
    "Several known mistakes print just what your program does on all {cases} cases, so its output cannot tell them apart. Look for each in your code.",
  "diagnosis.unnamed": "None of the known mistakes prints all the same answers.",
  "diagnosis.tooFew": "One wrong answer is too little to name a mistake.",
  "diagnosis.indexError":
    "That is an index outside an array. Check that a neighbour's row and column are inside the map before you read its cell.",
  "pattern.offset": "Every wrong answer is off by {offset}.",
  "pattern.missesWayOut": "Each time, it prints IMPOSSIBLE where there is a way out.",
  "pattern.inventsWayOut": "Each time, it finds a way out where there is none.",
  "pattern.tooHigh": "Every wrong answer is too large.",
  "pattern.tooLow": "Every wrong answer is too small.",

  "cause.infinity.fire": "“Infinity” is too small, such as 10,000. A path can take about 500,000 steps.",
  "cause.infinity.jailbreak": "“Infinity” is too small, such as 1,000. A path can pass thousands of doors.",
  "cause.overflow": "Distances overflow a type that is smaller than int.",
  "cause.overrun": "An array is too small, and writing past its end changes another.",
  "cause.stepLimit": "A loop or a queue has a fixed limit that only large maps reach.",
  "cause.doorSets": "Sets of doors are tried one by one.",
  "cause.everyCell": "A search is run from every cell, where three are enough.",
  "cause.markOnPop": "Cells are marked visited when popped, not when pushed.",
  "cause.rescan": "The whole grid is scanned every second, or each fire has a BFS of its own.",
  "cause.allocation": "Arrays for the largest map are made in every case.",
  "cause.queue.cpp":
    "The queue is a vector with erase(begin()), or the grid is passed by value for each cell.",
  "cause.queue.python": "The queue is a list with pop(0), or a queue.Queue. Use collections.deque.",
  "cause.queue.java": "The queue is an ArrayList with remove(0). Use an ArrayDeque.",
  "cause.bounds": "A cell is read before its bounds are checked.",
  "cause.smallArray.fire": "An array is too small, perhaps by one.",
  "cause.smallArray.jailbreak": "An array is too small, perhaps by the two rows and columns of the ring.",
  "cause.sizeOrder": "Width and height are read in the wrong order.",
  "cause.recursion": "Recursion goes too deep.",
  "cause.ownFile": "The program opens a file of its own.",
  "cause.queue.javascript":
    "The queue is an array with shift(), which moves all of it. Keep an index of its front.",
  "cause.copying": "The map or the path is copied for each cell.",
  "cause.neverMarked": "Cells are pushed without being marked visited.",
  "cause.hugeArray": "An array is far too large.",
  "cause.debugging": "Debugging output was left in.",
  "cause.endlessPrint": "A print is inside a loop that never ends.",
};
