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
    // The person's row and column.
    int r = {row}, c = {col};
    {neighbours}
      System.out.println(nr + " " + nc);
    }
  }
}

  public static void main(String[] args)
      throws IOException {
    int cases = Integer.parseInt(in.readLine().trim());
    readGrid();
    int[][] dist = bfs('@');
    {print dist}
  }
}

  public static void main(String[] args)
      throws IOException {
    int cases = Integer.parseInt(in.readLine().trim());
    readGrid();
    int[][] fire = bfs('*');
    int[][] person = bfs('@');
    {print fire}
    System.out.println();
    {print person}
  }
}
