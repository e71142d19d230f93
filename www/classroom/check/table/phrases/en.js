export default {
  "table.offer": "See your program's table on the board",
  "table.how.fire":
    "Add these lines after a search, with your own names for the table and its size. Then run your program on the map that is on the board. Remove the lines before you submit.",
  "table.how.jailbreak":
    "Add these lines after a search, with your own names for the table and its size, ring included. Then run your program on the map that is on the board. Remove the lines before you submit.",
  "table.copyCode": "Copy the lines",
  "table.copyMap": "Copy this map",

  "table.title.fire": "Your program's times for the fire",
  "table.title.person": "Your program's times for the person",
  "table.title.outside": "Your program's distances from outside",
  "table.title.prisoner1": "Your program's distances from prisoner 1",
  "table.title.prisoner2": "Your program's distances from prisoner 2",
  "table.title.sum": "Your program's sums",
  "table.name.fire": "Fire",
  "table.name.person": "Person",
  "table.name.outside": "Outside",
  "table.name.prisoner1": "Prisoner 1",
  "table.name.prisoner2": "Prisoner 2",
  "table.name.sum": "Sums",

  "table.noNumber": "no number",
  "table.inRing": "{cell}, in the ring,",
  "table.padded": "{cell} (your\u00a0[{row}][{col}])",
  "table.ours": "ours: {ours}",
  "table.subject": "The table that starts on line {line} is for:",
  "table.show": "Show it on the board",
  "table.replaced": "It is not judged, because a later table is of the same search.",
  "table.holds.fire":
    "This table is fine. Its numbers follow from their neighbours, and it has all that the answer needs.",
  "table.holds.jailbreak": "It is the same as ours.",
  "table.breaks.fire": "The first wrong cell:",
  "table.breaks.jailbreak": "It first differs from our method here:",
  "table.countsFromOne": "It counts from 1, and 0 is read as “not reached”.",
  "table.zeroIsBlank": "Your table has 0 on the walls, so its other zeros may also mean “not reached”.",
  "table.cost.door": "a door adds 1",
  "table.cost.floor": "floor adds nothing",
  "table.reason.source": "{cell} has {printed}, but the search starts there, with {expected}.",
  "table.reason.onWall": "{cell} has {printed}, but it is a wall.",
  "table.reason.notASource": "{cell} has {printed}, but the search does not start there.",
  "table.reason.otherSource":
    "{cell} has {printed}, but it is where the other search starts. The page needs one table for each search.",
  "table.reason.tooLarge":
    "{cell} has {printed}, but {other} beside it has {has}. So it can be at most {next}.",
  "table.reason.tooSmall": "{cell} has {printed}, but no cell above, below, left or right of it has {needs}.",
  "table.reason.notReached":
    "{cell} has no number, but {other} beside it has {has}. So the search can go on to it, and give it {next}.",
  "table.reason.step":
    "{cell} has {printed}. Ours has {expected}, because {other} beside it has {has} and {cost}.",
  "table.reason.entrance":
    "{cell} has {printed}. Ours has {expected}, because the search steps straight in from outside and {cost}.",
  "table.reason.roundOutside":
    "{cell} has {printed}. Ours has {expected}, because the prisoner gets out with {has}, the walk round the outside is free, and {cost}.",
  "table.reason.unreachable":
    "{cell} has {printed}. Ours has no number, because walls cut it off from a start.",
  "table.reason.sum": "{cell} has {printed}. Our sum is {working} = {expected}.",
  "table.more.fire": "Paste the tables of both searches to see what answer they give.",
  "table.more.jailbreak": "Paste the tables of all three searches to see what answer they give.",
  "table.lastStep": "The last step, on your numbers",
  "table.exit.safe": "Exit {cell} is safe: the person's {person} is less than the fire's {fire}.",
  "table.exit.lost": "Exit {cell} is lost: the person's {person} is not less than the fire's {fire}.",
  "table.exit.unburnt": "Exit {cell} is safe: the person has {person}, and the fire has no number.",
  "table.gives.exit": "The nearest safe exit and the step out give {arrival} + 1 = {answer}.",
  "table.gives.noSafeExit": "No exit is safe, so your numbers give IMPOSSIBLE.",
  "table.gives.noExit": "The person has no number on any exit, so your numbers give IMPOSSIBLE.",
  "table.gives.sum": "The smallest sum is at {cell}: {working} = {answer}.",
  "table.gives.noSum": "No cell has a number from all three searches, so your numbers give IMPOSSIBLE.",
  "table.compare": "If your program prints something else, compare its last step with this one.",
  "table.wrongExit":
    "Exit {cell} burns at {trueFire}, but your fire's table stops before then. So the tables give a wrong answer.",

  "table.unread.noTable": "There is no table here. Print a line of numbers for each row of the map.",
  "table.unread.rowCount":
    "The table on line {line} has {found} {found|row|rows}, and the map has {expected}. Did your program run on the map that is on the board?",
  "table.unread.rowLength":
    "Line {line} has {found} {found|value|values}, where a row should have {expected}. Did your program run on the map that is on the board?",
  "table.unread.oversized":
    "The table on line {line} has {rows} rows of {cols}, which is larger than the map. Print only the part that the map uses.",
  "table.unread.swapped":
    "The table on line {line} has a row for each column of the map. Check where width and height are used.",
  "table.unread.runTogether": "The values on line {line} run together. Print a space after each.",
  "table.unread.shortened": "Line {line} has “...” in place of some values. Print each value in a loop.",
  "table.unread.unknownValue":
    "Line {line} has “{value}”, which is neither a whole number nor a mark for “not reached”.",
  "table.unread.negative":
    "The table on line {line} has several different negative numbers. A distance is never negative.",
  "table.unread.tooLong": "This text is longer than {limit} bytes. Try a smaller map.",
  "table.unread.tooManyTables": "There are more than {limit} tables here. Print each once, after its search.",
  "table.unread.mapTooLarge": "Tables are checked on maps of up to {limit} cells a side. Try a smaller map.",
};
