  public static void main(String[] args)
      throws IOException {
    int cases = Integer.parseInt(in.readLine().trim());
    readGrid();
    for (int r = 0; r < h; r++) {
      System.out.println(new String(grid[r]));
    }
  }
}

  public static void main(String[] args)
      throws IOException {
    int cases = Integer.parseInt(in.readLine().trim());
    readGrid();
    // Look for the prisoners after adding the ring.
    List<int[][]> maps = new ArrayList<>();
    for (int r = 0; r < h; r++) {
      for (int c = 0; c < w; c++) {
        if (grid[r][c] == '$') maps.add(bfs(r, c));
      }
    }
    int[][] dist = maps.get(0);
    {print dist}
  }
}
