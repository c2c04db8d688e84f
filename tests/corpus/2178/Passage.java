import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Passage {
    static final int[] DOWN = {-1, 1, 0, 0};
    static final int[] RIGHT = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] size = reader.readLine().split(" ");
        int rows = Integer.parseInt(size[0]), columns = Integer.parseInt(size[1]);
        String[] maze = new String[rows];
        for (int row = 0; row < rows; row++) maze[row] = reader.readLine();
        int[][] cells = new int[rows][columns];
        cells[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] here = queue.poll();
            for (int way = 0; way < 4; way++) {
                int y = here[0] + DOWN[way], x = here[1] + RIGHT[way];
                if (y < 0 || x < 0 || y >= rows || x >= columns) continue;
                if (maze[y].charAt(x) == '0' || cells[y][x] > 0) continue;
                cells[y][x] = cells[here[0]][here[1]] + 1;
                queue.add(new int[] {y, x});
            }
        }
        System.out.println(cells[rows - 1][columns - 1]);
    }
}
