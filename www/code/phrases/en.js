const ONE_SEARCH = `push each start, dist 0 // @ start
while the queue is not empty:
  cell = pop the front // @ pop
  for each neighbour of cell:
    if off the map: skip // @ offMap
    if wall or visited: skip // @ wall seen
    mark it visited, dist + 1
    push it to the back // @ back`;

export default {
  "algorithm.fire": `bfs(starts), ∞ where unreached:
  push each start, with dist 0 // @ start
  while the queue is not empty:
    cell = pop the front // @ pop
    for each neighbour of cell:
      if off the map: skip // @ offMap
      if wall or visited: skip // @ wall seen
      push to the back, dist + 1 // @ back

fire = bfs(every fire) // @ fire
person = bfs(the person) // @ person
for each exit that is reached: // @ nothing
  if person[exit] < fire[exit]: // @ exit
    the exit is safe // @ safe
if no exit is safe: IMPOSSIBLE // @ impossible
else: nearest safe dist, plus 1 // @ answer`,
  "algorithm.fireless": `${ONE_SEARCH}

find the nearest exit // @ exit nothing
if none: IMPOSSIBLE // @ impossible
else: its dist, plus 1 // @ answer`,
  "algorithm.maze": `${ONE_SEARCH}

find the nearest goal // @ exit nothing
if none: IMPOSSIBLE // @ impossible
else: its dist // @ answer`,
  "algorithm.flood": `${ONE_SEARCH}

find the farthest cell // @ exit
the answer is its dist // @ answer`,
  "algorithm.jailbreak": `bfs(start):
  push start, with dist 0 // @ start
  while the deque is not empty:
    cell = pop the front // @ pop
    for each neighbour of cell:
      if beyond the ring: skip // @ offMap
      if wall or visited: skip // @ wall seen
      floor: same dist, push_front // @ front
      door: dist + 1, push_back // @ back

bfs from outside and each prisoner // @ outside prisoner1 prisoner2
for each cell that is not a wall:
  if a search missed it: skip // @ unreached
  sum = its three dists, added // @ sum
  if it is a door: subtract 2 // @ door-sum
if there is no sum: IMPOSSIBLE // @ impossible
else: the smallest sum // @ answer`,

  code: "Code",
  "code.language": "Programming language",
  "code.pseudocode": "Pseudocode",
  "code.ring": "With the ring, the code's indexes are 1 more than the board's.",
  "code.whole": "Show every line",
  "code.fewer": "Follow the lit line",
};
