export default {
  "write.kept": "… {part}, as before",
  "write.part.head": "the first lines",
  "write.part.moves": "the four moves",
  "write.part.read": "reading the grid",
  "write.part.bfs": "the bfs function",
  "write.whole": "Show all of it",
  "write.newOnly": "Show only what is new",
  "write.copyProgram": "Copy the program so far",
  "write.run":
    "Save it as {file}, and run it in a terminal. Then paste this input there and press Enter. If it never ends, press Ctrl-C. Any online compiler will do as well.",
  "write.input": "The input",
  "write.copyInput": "Copy the input",

  "write.error":
    "That is an error message: “{quote}”. Mend the line that it names, and run the program again.",
  "write.grid.right": "Right. Your program has the map.",
  "write.grid.row":
    "Row {row} should be {expected}, but you printed “{printed}”. Print just the rows, each as it was read.",
  "write.grid.count":
    "The map has {expected} rows, but you printed {printed}. Print each row once. In the input, the height is the second number.",
  "write.neighbours.right": "Right. The other neighbours are a wall, or off the map.",
  "write.neighbours.unread":
    "“{printed}” is not a row and a column. Print one neighbour to a line, such as 1 2.",
  "write.neighbours.offMap": "{cell} is off the map. Skip it before you read the grid there.",
  "write.neighbours.wall": "{cell} is a wall, so skip it. If you did, check that the row comes first.",
  "write.neighbours.far":
    "{cell} is not beside the person. Print the row first and then the column, and check your four moves.",
  "write.neighbours.missing": "{cell} is an open neighbour, but you did not print it. Check your four moves.",
  "write.neighbours.twice": "{cell} is printed twice. Are your four moves all different?",
  "write.tables.right": "This stage is done.",
  "write.passed": "You passed this stage earlier.",
  "write.missing.fire": "The fire's table is not there yet.",
  "write.missing.person": "The person's table is not there yet.",
  "write.fire.right": "Every case is right. You have written Fire!",
  "write.exits.count":
    "There are {expected} cases, but you printed {printed} {printed|line|lines}. Print one answer for each case, and no tables.",
  "write.exits.case":
    "Case {number}, now on the board, should give {expected}. You printed “{printed}”. {about}",
  "write.exits.capitals": "You printed “{printed}”. A judge takes only IMPOSSIBLE, in capitals.",
  "write.case.threeExits": "Several exits are safe, so keep the nearest.",
  "write.case.own.fire": "Take the nearest exit that is safe, and add 1 for stepping out.",
  "write.case.tie": "The person and the fire reach the exit together, and a tie loses.",
  "write.case.neverBurns": "The exit never burns, so the fire's table has -1 there.",
  "write.case.onBorder": "The person starts on an exit, at distance 0.",
  "write.case.walledIn": "The person reaches no exit, so their table has -1 on the border.",
  "write.case.leftEdge": "The only exit is in the first column.",
  "write.case.bottomEdge": "The only exit is in the last row.",
  "write.ring.right": "Right. Your program has the map, with its ring.",
  "write.ring.row":
    "Row {row} of your array should be {expected}, but you printed “{printed}”. In the input the height comes first, and the ring adds 2 to both sizes.",
  "write.ring.count":
    "With its ring the map has {expected} rows, but you printed {printed}. In the input the height comes first, and the ring adds 2 to it.",
  "write.missing.prisoner1": "Prisoner 1's table is not there yet.",
  "write.jailbreak.right": "Every case is right. You have written Jailbreak!",
  "write.case.own.jailbreak":
    "Add the three maps, and keep the smallest sum. With the ring, a prisoner's row and column are each 1 larger.",
  "write.case.onDoor": "The routes meet on a door, so subtract 2 from its sum.",
  "write.case.onFloor": "The routes meet on floor, where nothing is subtracted.",
  "write.case.sealed": "No search reaches the sealed cell, so it has -1 and must be left out.",
  "write.case.apart": "The prisoners leave by different doors, and only the ring joins their routes.",
  "write.case.farCorner": "The only way out is in the last column, so the search needs the whole ring.",
};
