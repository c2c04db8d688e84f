class Points {
    static class Point {
        int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    private static final int MAX = 999999;
    int[][] map;
    int[] dx = {-1, 1, 0, 0};
    int[] dy = {0, 0, -1, 1};
    boolean[][][] visited;

    public int solution(int[][] maze) {
        map = maze;
        visited = new boolean[maze.length][maze[0].length][2];
        Point red = null, blue = null;
        for (int i = 0; i < maze.length; i++) {
            for (int j = 0; j < maze[0].length; j++) {
                if (maze[i][j] == 1) red = new Point(i, j);
                else if (maze[i][j] == 2) blue = new Point(i, j);
            }
        }
        visited[red.x][red.y][0] = true;
        visited[blue.x][blue.y][1] = true;
        int answer = search(red, blue, 0);
        return answer == MAX ? 0 : answer;
    }

    private boolean isOpen(Point p, int cart) {
        if (p.x < 0 || p.y < 0 || p.x >= map.length || p.y >= map[0].length) return false;
        if (map[p.x][p.y] == 5) return false;
        return !visited[p.x][p.y][cart];
    }

    private boolean collide(Point red, Point blue, Point nr, Point nb) {
        if (nr.x == nb.x && nr.y == nb.y) return true;
        return nr.x == blue.x && nr.y == blue.y && nb.x == red.x && nb.y == red.y;
    }

    private int search(Point red, Point blue, int turn) {
        boolean redEnd = map[red.x][red.y] == 3, blueEnd = map[blue.x][blue.y] == 4;
        if (redEnd && blueEnd) return turn;
        int answer = MAX;
        for (int i = 0; i < (redEnd ? 1 : 4); i++) {
            Point nr = redEnd ? red : new Point(red.x + dx[i], red.y + dy[i]);
            if (!redEnd && !isOpen(nr, 0)) continue;
            for (int j = 0; j < (blueEnd ? 1 : 4); j++) {
                Point nb = blueEnd ? blue : new Point(blue.x + dx[j], blue.y + dy[j]);
                if (!blueEnd && !isOpen(nb, 1)) continue;
                if (collide(red, blue, nr, nb)) continue;
                visited[nr.x][nr.y][0] = true;
                visited[nb.x][nb.y][1] = true;
                answer = Math.min(answer, search(nr, nb, turn + 1));
                visited[nr.x][nr.y][0] = false;
                visited[nb.x][nb.y][1] = false;
            }
        }
        return answer;
    }
}
