# The main part.
cases = int(input())
grid = read_grid()
for row in grid:
    print(row)

# The main part.
cases = int(input())
grid = read_grid()
h, w = len(grid), len(grid[0])
# The person's row and column.
r, c = {row}, {col}
{neighbours}
    print(nr, nc)

# The main part.
cases = int(input())
grid = read_grid()
h, w = len(grid), len(grid[0])
dist = bfs(grid, "@")
{print dist}

# The main part.
cases = int(input())
grid = read_grid()
h, w = len(grid), len(grid[0])
fire = bfs(grid, "*")
person = bfs(grid, "@")
{print fire}
print()
{print person}
