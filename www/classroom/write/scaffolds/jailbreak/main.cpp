int main() {
  int cases;
  cin >> cases;
  readGrid();
  for (int r = 0; r < h; r++) {
    cout << grid[r] << "\n";
  }
}

int main() {
  int cases;
  cin >> cases;
  readGrid();
  // Look for the prisoners after adding the ring.
  vector<Table> maps;
  for (int r = 0; r < h; r++) {
    for (int c = 0; c < w; c++) {
      if (grid[r][c] == '$') {
        maps.push_back(bfs(r, c));
      }
    }
  }
  Table dist = maps[0];
  {print dist}
}
