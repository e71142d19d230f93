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
  // The person's row and column.
  int r = {row}, c = {col};
  {neighbours}
    cout << nr << " " << nc << "\n";
  }
}

int main() {
  int cases;
  cin >> cases;
  readGrid();
  Table dist = bfs('@');
  {print dist}
}

int main() {
  int cases;
  cin >> cases;
  readGrid();
  Table fire = bfs('*');
  Table person = bfs('@');
  {print fire}
  cout << "\n";
  {print person}
}
