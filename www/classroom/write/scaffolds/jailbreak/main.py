# The main part.
cases = int(input())
grid = read_grid()
for row in grid:
    print(row)

# The main part.
cases = int(input())
grid = read_grid()
h, w = len(grid), len(grid[0])
# Look for the prisoners after adding the ring.
maps = []
for r in range(h):
    for c in range(w):
        if grid[r][c] == "$":
            maps.append(bfs(grid, r, c))
dist = maps[0]
{print dist}
