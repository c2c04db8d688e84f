import static java.lang.Math.*;

import java.util.*;

class Main {
    enum Way { UP, DOWN, LEFT }
    static final int LIMIT = 2 * Other.HALF;
    static int turns;

    static class Other { static final int HALF = 5; }
    static class Door implements AutoCloseable { final int number = ++turns; public void close() { System.out.println("closed " + number); } }

    static int next() { return turns++; }

    @SuppressWarnings("finally")
    static int overridden() { try { throw new IllegalStateException(); } finally { return 2; } }

    static int forever(int left) { for (;;) { if (--left < 0) return left; } }

    static String name(Way way, String word, char mark) {
        int shared = 0;
        switch (mark) {
            case 'R': int own; shared++;
            case 'B': own = 2; shared += own; break;
            default: shared = -1;
            case LIMIT: shared *= 10;
        }
        switch (word) { case "a", "b" -> shared += 100; default -> { if (shared > 0) break; shared = 7; } }
        return shared + switch (way) { case UP -> "u"; case DOWN, LEFT -> { for (int at = 0; ; at++) if (at == 2) yield "d" + at; } };
    }

    public static void main(String[] words) {
        outer:
        for (int row = 0, cells[] = {1}; row < 4; row++, cells[0]++) {
            int column = 0;
            do {
                if (column == 2) continue outer;
                if (row == 2) break outer;
                System.out.print(row + "," + column + "," + cells[0] + " ");
            } while (++column < 9);
        }
        found: { for (char mark : "ab".toCharArray()) if (mark == 'b') break found; System.out.println("never"); }
        for (Way way : Way.values()) for (char mark : new char[] {'R', 'B', 10, '.'}) System.out.println(name(way, "" + (char) ('a' + way.ordinal()), mark));
        int[] cells = new int[4];
        int at = 0, a = 6, b = 3;
        cells[at++] = cells[at++] = at++ + at;
        cells[next()] += next() * cells[next()]++;
        at += at++ + ++at;
        System.out.println(Arrays.toString(cells) + at + " " + ((a) - b) + ((a) + b * 2) + ((a & b) + 1) + ((a) & (b)) + (a < b ? 1 : a > (b) ? 2 : 3) + (int) -2.5 + -7 / 2 + -7 % 2);
        try (Door one = new Door(); Door other = new Door()) { throw new IllegalArgumentException("" + one.number + other.number); }
        catch (IllegalStateException | IllegalArgumentException error) { System.out.println(error.getMessage()); }
        finally { System.out.println(overridden() + " " + forever(3)); }
        int late;
        if (a > 0 && (late = b) > 0) System.out.println(late + max(1, 2L) + abs(-0.0) + floorMod(-7, 3) + round(-2.5) + pow(2, 10) + sqrt(2) + (int) 1e10);
        List<Runnable> tasks = new ArrayList<>();
        for (int round = 0; round < 3; round++) { int kept = round; tasks.add(() -> System.out.print(kept)); }
        tasks.forEach(Runnable::run);
        assert next() < 0;
        new Thread(null, () -> System.out.println(turns), "deep", 1 << 26).start();
    }
}
