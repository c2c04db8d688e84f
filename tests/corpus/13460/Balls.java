import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Balls {
    static class Ball {
        int x, y, dist;

        Ball(int x, int y, int dist) {
            this.x = x;
            this.y = y;
            this.dist = dist;
        }
    }

    static class Turn {
        Ball red, blue;
        int count;

        Turn(Ball red, Ball blue, int count) {
            this.red = red;
            this.blue = blue;
            this.count = count;
        }
    }

    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {-1, 0, 1, 0};
    static char[][] map;
    static boolean[][][][] visited = new boolean[10][10][10][10];

    static Ball move(Ball ball, int dir) {
        Ball next = new Ball(ball.x, ball.y, 0);
        while (map[next.y + dy[dir]][next.x + dx[dir]] != '#') {
            next.x += dx[dir];
            next.y += dy[dir];
            next.dist++;
            if (map[next.y][next.x] == 'O') break;
        }
        return next;
    }

    static int bfs(Ball red, Ball blue) {
        Queue<Turn> queue = new LinkedList<>();
        queue.offer(new Turn(red, blue, 0));
        while (!queue.isEmpty()) {
            Turn now = queue.poll();
            if (now.count == 10) continue;
            for (int dir = 0; dir < 4; dir++) {
                Ball r, b;
                r = move(now.red, dir);
                b = move(now.blue, dir);
                if (map[b.y][b.x] == 'O') continue;
                if (map[r.y][r.x] == 'O') return now.count + 1;
                if (r.x == b.x && r.y == b.y) {
                    Ball late = r.dist > b.dist ? r : b;
                    late.x -= dx[dir];
                    late.y -= dy[dir];
                }
                if (!visited[r.y][r.x][b.y][b.x]) {
                    visited[r.y][r.x][b.y][b.x] = true;
                    queue.offer(new Turn(r, b, now.count + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        map = new char[n][];
        Ball red = null, blue = null;
        for (int i = 0; i < n; i++) {
            map[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (map[i][j] == 'R') red = new Ball(j, i, 0);
                else if (map[i][j] == 'B') blue = new Ball(j, i, 0);
            }
        }
        System.out.println(bfs(red, blue));
    }
}
