// A learner's program for `check` to build. A test defines PROBLEM and HABIT above it.
#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

constexpr bool has(string_view habit) { return habit == HABIT; }
constexpr bool IS_LETTERED = has("boj4179") || has("uva11624");
const int SIDE = has("small-array") ? 999 : 1000, NEVER = has("small-infinity") ? 10000 : 1e8;
int dr[] = {1, -1, 0, 0, 1, 1, -1, -1}, dc[] = {0, 0, 1, has("mistyped") ? 1 : -1, 1, -1, 1, -1};
int w, h, burns[SIDE][SIDE], steps[SIDE][SIDE];
vector<string> grid;

bool isOpen(int r, int c, char wall) { return r >= 0 && r < h && c >= 0 && c < w && grid[r][c] != wall; }

pair<int, int> take(deque<pair<int, int>> &waiting) {
  auto cell = has("stack") ? waiting.back() : waiting.front();
  has("stack") ? waiting.pop_back() : waiting.pop_front();
  return cell;
}

void spreadByScanning() {
  for (int second = 0, isNew = 1; isNew--; second++)
    for (int r = 0; r < h; r++)
      for (int c = 0; c < w; c++)
        for (int d = 0; d < 4 && burns[r][c] == second; d++)
          if (isOpen(r + dr[d], c + dc[d], '#') && burns[r + dr[d]][c + dc[d]] == NEVER)
            burns[r + dr[d]][c + dc[d]] = second + 1, isNew = 1;
}

int fire() {
  if (has("allocates")) new vector<long long>(1000 * 1000, -1);
  deque<pair<int, int>> flames, people;
  for (int r = 0; r < h; r++)
    for (int c = 0; c < w; c++) {
      burns[r][c] = steps[r][c] = NEVER;
      if (grid[r][c] == (IS_LETTERED ? 'F' : '*')) burns[r][c] = 0, flames.push_back({r, c});
      if (grid[r][c] == (IS_LETTERED ? 'J' : '@')) steps[r][c] = 0, people.push_back({r, c});
    }
  if (has("rescans")) spreadByScanning();
  for (int pops = 1; !flames.empty(); pops++) {
    auto [r, c] = take(flames);
    for (int d = 0; d < (has("diagonal") ? 8 : 4); d++)
      if (int y = r + dr[d], x = c + dc[d]; isOpen(y, x, '#') && burns[y][x] == NEVER)
        burns[y][x] = has("slow-fire") ? pops : burns[r][c] + 1, flames.push_back({y, x});
  }
  int answer = 0;
  while (!people.empty() && (!answer || has("last-exit"))) {
    auto [r, c] = take(people);
    if (r == 0 || c == 0 || r == h - 1 || c == w - 1) answer = steps[r][c] + 1;
    if (has("marks-on-pop")) grid[r][c] = '#';
    for (int d = 0; d < 4; d++)
      if (int y = r + dr[d], x = c + dc[d]; isOpen(y, x, '#') && steps[r][c] + 1 < burns[y][x])
        if (steps[y][x] == NEVER || has("marks-on-pop")) steps[y][x] = steps[r][c] + 1, people.push_back({y, x});
  }
  return answer;
}

bool getsOut(int r, int c, vector<string> &seen) {
  if (r < 0 || r >= h || c < 0 || c >= w) return true;
  if (seen[r][c] == '*' || seen[r][c] == '#') return false;
  seen[r][c] = '*';
  for (int d = 0; d < 4; d++)
    if (getsOut(r + dr[d], c + dc[d], seen)) return true;
  return false;
}

// Tries every way to open `doors` more doors, from cell `first` on.
bool canEscape(int doors, int first) {
  for (int cell = first; cell < w * h; cell++) {
    char &symbol = grid[cell / w][cell % w];
    if (auto seen = grid; doors == 0 && symbol == '$' && !getsOut(cell / w, cell % w, seen)) return false;
    if (doors == 0 || symbol != '#') continue;
    symbol = '.';
    bool works = canEscape(doors - 1, doors > 1 ? cell + 1 : 0);
    symbol = '#';
    if (works) return true;
  }
  return doors == 0;
}

int main() {
  int cases = 1;
  if (!has("boj4179")) cin >> cases;
  while (cases--) {
    bool isFire = string(PROBLEM) == "fire";
    isFire && !IS_LETTERED ? cin >> w >> h : cin >> h >> w;
    grid.resize(h);
    for (auto &row : grid) cin >> row;
    int answer = isFire ? fire() : 0;
    while (!isFire && !canEscape(answer, 0)) answer++;
    cout << (isFire && !answer ? "IMPOSSIBLE" : to_string(answer)) << "\n";
  }
}
