package programmers;

import java.util.ArrayList;
import java.util.List;

public class Carts {
    static int best = Integer.MAX_VALUE;
    static int[][] 판;

    public static void main(String[] args) {
        System.out.println(solution(new int[][] {{1, 4}, {0, 0}, {2, 3}}));
    }

    public static int solution(int[][] maze) {
        판 = maze;
        int[] place = new int[6];
        for (int y = 0; y < maze.length; y++) {
            for (int x = 0; x < maze[0].length; x++) place[maze[y][x]] = y * 10 + x;
        }
        search(place[1], place[2], bit(place[1]), bit(place[2]), 0);
        return best == Integer.MAX_VALUE ? 0 : best;
    }

    static int bit(int cell) {
        return 1 << (cell / 10 * 판[0].length + cell % 10);
    }

    static List<Integer> moves(int cell, int goal, int track) {
        List<Integer> moves = new ArrayList<>();
        if (판[cell / 10][cell % 10] == goal) return List.of(cell);
        for (int next : new int[] {cell - 1, cell + 1, cell - 10, cell + 10}) {
            if (next < 0 || next / 10 >= 판.length || next % 10 >= 판[0].length) continue;
            if (판[next / 10][next % 10] != 5 && (track & bit(next)) == 0) moves.add(next);
        }
        return moves;
    }

    static void search(int red, int blue, int reds, int blues, int turns) {
        if (turns >= best) return;
        if (판[red / 10][red % 10] == 3 && 판[blue / 10][blue % 10] == 4) best = turns;
        for (int r : moves(red, 3, reds)) {
            for (int b : moves(blue, 4, blues)) {
                if (r == b || r == blue && b == red) continue;
                search(r, b, reds | bit(r), blues | bit(b), turns + 1);
            }
        }
    }
}
