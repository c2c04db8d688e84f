package baekjoon.gold;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Escape {
    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static char[][] map;
    static boolean[][] visited = new boolean[100][100];
    static int[] ways = {-1, 1, -10, 10};

    static char at(int cell) {
        return map[cell / 10][cell % 10];
    }

    static int roll(int cell, int way, int other) {
        while (at(cell) != 'O' && at(cell + way) != '#' && (cell + way != other || at(other) == 'O')) {
            cell += way;
        }
        return cell;
    }

    public static void main(String[] args) throws IOException {
        map = new char[Integer.parseInt(reader.readLine().split(" ")[0])][];
        int[] start = new int[3];
        for (int row = 0; row < map.length; row++) {
            String line = reader.readLine();
            map[row] = line.toCharArray();
            if (line.contains("R")) start[0] = row * 10 + line.indexOf('R');
            if (line.contains("B")) start[1] = row * 10 + line.indexOf('B');
        }
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[2] > 10) break;
            if (at(now[1]) == 'O') continue;
            if (at(now[0]) == 'O') {
                System.out.println(now[2]);
                System.exit(0);
            }
            for (int way : ways) {
                int red = now[0], blue = now[1];
                // 앞에 있는 구슬부터 굴린다
                if ((red - blue) * way > 0) {
                    red = roll(red, way, blue);
                    blue = roll(blue, way, red);
                } else {
                    blue = roll(blue, way, red);
                    red = roll(red, way, blue);
                }
                if (visited[red][blue]) continue;
                visited[red][blue] = true;
                queue.add(new int[] {red, blue, now[2] + 1});
            }
        }
        System.out.println(-1);
    }
}
