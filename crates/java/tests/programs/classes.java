import java.awt.Point;
import java.util.*;

class Main {
    static int size = say("Main", 2), boards;
    static final String WALL = "#" + 1;
    int steps = 5;

    static int say(String what, int value) { System.out.println(what); return value; }

    static class Late { static final int FIXED = 3; static int[] cells = new int[say("Late", size)]; static { cells[0] = 4; } }
    interface Ways { int[] DY = {say("Ways", 1)}; default String name() { return "ways" + count(); } int count(); static int none() { return 0; } }
    static abstract class Piece implements Ways {
        int row = 1;
        Piece() { System.out.println(describe()); }
        abstract String describe();
        private String secret() { return "piece"; }
        String told() { return secret() + row; }
        public int count() { return 1; }
    }
    static class Marble extends Piece implements Cloneable {
        int row = 7; long mass; char mark; boolean isIn; String label;
        { row++; }
        Marble() { this(3); row *= 2; }
        Marble(int more) { super(); if (more == 0) return; row += more; }
        String describe() { return row + " " + mass + " " + (int) mark + " " + isIn + " " + label; }
        String secret() { return "marble"; }
        public int count() { return super.count() + super.row + row; }
        public Marble clone() { try { return (Marble) super.clone(); } catch (CloneNotSupportedException e) { throw new AssertionError(e); } }
    }
    class Walker { int own = steps++; class Foot { int both() { return own + steps + Main.this.steps; } } }
    class Runner extends Walker { Runner() { own += steps; } }
    enum Way {
        UP(-1) { int twice() { return 9; } }, DOWN(1);
        static final Map<Integer, Way> BY_STEP = new HashMap<>();
        static { for (Way own : values()) BY_STEP.put(own.step, own); }
        final int step;
        Way(int step) { this.step = step; }
        int twice() { return 2 * step; }
    }
    record Cell(int row, char mark, long mass, String name, double part, boolean isIn) implements Comparable<Cell> {
        Cell { if (row < 0) row = 0; }
        Cell(int row) { this(row, 'R', 1L << 40, null, 0.5, true); }
        public int compareTo(Cell other) { return row - other.row; }
    }
    static class Pair<A, B extends Comparable<B>> {
        A first; B second;
        Pair(A first, B second) { this.first = first; this.second = second; }
        <C> Pair<C, B> with(C other) { return new Pair<>(other, second); }
        boolean isBelow(Pair<?, B> other) { return second.compareTo(other.second) < 0; }
    }

    static String kind(int a) { return "int"; }
    static String kind(long a) { return "long"; }
    static String kind(double a) { return "double"; }
    static String kind(Integer a) { return "Integer"; }
    static String kind(Object a) { return "Object"; }
    static String kind(int... a) { return "many" + a.length; }
    static <T extends Comparable<T>> T larger(T one, T other) { return one.compareTo(other) > 0 ? one : other; }

    public static void main(String[] words) {
        System.out.println(++boards + " " + Late.FIXED + (WALL == "#1"));
        size = 4;
        System.out.println(Late.cells.length + " " + Late.cells[0]++);
        Marble marble = new Marble();
        Piece piece = marble.clone();
        System.out.println(piece.told() + piece.name() + piece.row + ((Marble) piece).row + (piece != marble) + Ways.none() + Ways.DY[0]);
        Main main = new Main();
        System.out.println(main.new Walker().new Foot().both() + " " + main.new Runner().own);
        for (Way way : Way.values()) System.out.println(way + " " + way.twice() + way.ordinal() + way.compareTo(Way.valueOf("DOWN")) + Way.BY_STEP.get(-way.step));
        Cell cell = new Cell(-3);
        System.out.println(cell + " " + cell.hashCode() + cell.equals(new Cell(0)) + cell.equals(new Cell(1)) + larger(cell, new Cell(2)).row());
        var pair = new Pair<>("a", 3).with(new int[] {4});
        System.out.println(pair.first[0] + pair.second + " " + pair.isBelow(new Pair<>(1.5, 4)));
        System.out.println(kind('a') + kind(1L) + kind(1f) + kind((Integer) 1) + kind((Long) 1L) + kind() + kind(1, 2) + kind("a") + kind((short) 1));
        Integer small = 127, alike = 127, large = 128, other = 128;
        Character wall = '#';
        large++; large--;
        System.out.println((small == alike) + " " + (large == other) + (large.equals(other)) + (large == 128) + (wall == '#') + Long.valueOf(1).equals(1));
        for (int round = 0; round < 2; round++) {
            int kept = round;
            class Counter { int count = kept; Counter next() { Counter own = new Counter(); own.count += count + 1; return own; } }
            record Local(int[] at) {}
            System.out.println(new Counter().next().count + " " + new Local(new int[0]).equals(new Local(new int[0])));
        }
        Object point = new Point(3, -4), grid = new char[1][2];
        System.out.println(point + " " + point.hashCode() + point.equals(new Point(3, -4)) + (grid instanceof Object[]) + (grid instanceof int[][]) + grid.getClass().getName());
        if (!(point instanceof Point own) || own.x < 0) return;
        System.out.println(own.y);
    }
}
