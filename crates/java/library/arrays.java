// Arrays.
package java.util;

public class Arrays {
    static void checkRange(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException("Array index out of range: " + (from < 0 ? from : to));
    }

    static <A> A part(A array, int from, int to) {
        A copy = Script.arrayLike(array, to - from);
        System.arraycopy(array, from, copy, 0, Math.min(to, Script.arrayLength(array)) - from);
        return copy;
    }

    static <A> A range(A array, int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return part(array, from, to);
    }

    static boolean isArray(Object value) { return Script.arrayLength(value) >= 0; }

    static String show(Object array, boolean isDeep) {
        if (array == null) return "null";
        StringJoiner items = new StringJoiner(", ", "[", "]");
        for (int at = 0; at < Script.arrayLength(array); at++) {
            Object item = Script.element(array, at);
            items.add(isDeep && isArray(item) ? show(item, true) : String.valueOf(item));
        }
        return items.toString();
    }

    static int hash(Object array, boolean isDeep) {
        int hash = array == null ? 0 : 1;
        for (int at = 0; at < Script.arrayLength(array); at++) {
            Object item = Script.element(array, at);
            hash = 31 * hash + (isDeep && isArray(item) ? hash(item, true) : Objects.hashCode(item));
        }
        return hash;
    }

    static boolean same(Object one, Object other, boolean isDeep) {
        if (one == null || other == null || Script.arrayLength(one) != Script.arrayLength(other)) return one == other;
        for (int at = 0; at < Script.arrayLength(one); at++) {
            Object own = Script.element(one, at), theirs = Script.element(other, at);
            if (!(isDeep ? Objects.deepEquals(own, theirs) : Objects.equals(own, theirs))) return false;
        }
        return true;
    }

    static void sortNumbers(Object array, int length, int from, int to) {
        checkRange(length, from, to);
        Script.sortNumbers(array, from, to);
    }

    public static void fill(int[] array, int value) { fill(array, 0, array.length, value); }
    public static void fill(int[] array, int from, int to, int value) { for (checkRange(array.length, from, to); from < to; from++) array[from] = value; }
    public static int[] copyOf(int[] array, int length) { return part(array, 0, length); }
    public static int[] copyOfRange(int[] array, int from, int to) { return range(array, from, to); }
    public static boolean equals(int[] one, int[] other) { return same(one, other, false); }
    public static int hashCode(int[] array) { return hash(array, false); }
    public static String toString(int[] array) { return show(array, false); }
    public static void sort(int[] array) { sort(array, 0, array.length); }
    public static void sort(int[] array, int from, int to) { sortNumbers(array, array.length, from, to); }

    public static void fill(long[] array, long value) { fill(array, 0, array.length, value); }
    public static void fill(long[] array, int from, int to, long value) { for (checkRange(array.length, from, to); from < to; from++) array[from] = value; }
    public static long[] copyOf(long[] array, int length) { return part(array, 0, length); }
    public static long[] copyOfRange(long[] array, int from, int to) { return range(array, from, to); }
    public static boolean equals(long[] one, long[] other) { return same(one, other, false); }
    public static int hashCode(long[] array) { return hash(array, false); }
    public static String toString(long[] array) { return show(array, false); }
    public static void sort(long[] array) { sort(array, 0, array.length); }
    public static void sort(long[] array, int from, int to) { sortNumbers(array, array.length, from, to); }

    public static void fill(char[] array, char value) { fill(array, 0, array.length, value); }
    public static void fill(char[] array, int from, int to, char value) { for (checkRange(array.length, from, to); from < to; from++) array[from] = value; }
    public static char[] copyOf(char[] array, int length) { return part(array, 0, length); }
    public static char[] copyOfRange(char[] array, int from, int to) { return range(array, from, to); }
    public static boolean equals(char[] one, char[] other) { return same(one, other, false); }
    public static int hashCode(char[] array) { return hash(array, false); }
    public static String toString(char[] array) { return show(array, false); }
    public static void sort(char[] array) { sort(array, 0, array.length); }
    public static void sort(char[] array, int from, int to) { sortNumbers(array, array.length, from, to); }

    public static void fill(byte[] array, byte value) { fill(array, 0, array.length, value); }
    public static void fill(byte[] array, int from, int to, byte value) { for (checkRange(array.length, from, to); from < to; from++) array[from] = value; }
    public static byte[] copyOf(byte[] array, int length) { return part(array, 0, length); }
    public static byte[] copyOfRange(byte[] array, int from, int to) { return range(array, from, to); }
    public static boolean equals(byte[] one, byte[] other) { return same(one, other, false); }
    public static int hashCode(byte[] array) { return hash(array, false); }
    public static String toString(byte[] array) { return show(array, false); }

    public static void fill(short[] array, short value) { fill(array, 0, array.length, value); }
    public static void fill(short[] array, int from, int to, short value) { for (checkRange(array.length, from, to); from < to; from++) array[from] = value; }
    public static short[] copyOf(short[] array, int length) { return part(array, 0, length); }
    public static short[] copyOfRange(short[] array, int from, int to) { return range(array, from, to); }
    public static boolean equals(short[] one, short[] other) { return same(one, other, false); }
    public static int hashCode(short[] array) { return hash(array, false); }
    public static String toString(short[] array) { return show(array, false); }

    public static void fill(double[] array, double value) { fill(array, 0, array.length, value); }
    public static void fill(double[] array, int from, int to, double value) { for (checkRange(array.length, from, to); from < to; from++) array[from] = value; }
    public static double[] copyOf(double[] array, int length) { return part(array, 0, length); }
    public static double[] copyOfRange(double[] array, int from, int to) { return range(array, from, to); }
    public static boolean equals(double[] one, double[] other) { return same(one, other, false); }
    public static int hashCode(double[] array) { return hash(array, false); }
    public static String toString(double[] array) { return show(array, false); }

    public static void fill(boolean[] array, boolean value) { fill(array, 0, array.length, value); }
    public static void fill(boolean[] array, int from, int to, boolean value) { for (checkRange(array.length, from, to); from < to; from++) array[from] = value; }
    public static boolean[] copyOf(boolean[] array, int length) { return part(array, 0, length); }
    public static boolean[] copyOfRange(boolean[] array, int from, int to) { return range(array, from, to); }
    public static boolean equals(boolean[] one, boolean[] other) { return same(one, other, false); }
    public static int hashCode(boolean[] array) { return hash(array, false); }
    public static String toString(boolean[] array) { return show(array, false); }

    public static void fill(Object[] array, Object value) { fill(array, 0, array.length, value); }

    public static void fill(Object[] array, int from, int to, Object value) {
        for (checkRange(array.length, from, to); from < to; from++) {
            Script.checkStore(array, value);
            array[from] = value;
        }
    }

    public static <T> T[] copyOf(T[] array, int length) { return part(array, 0, length); }
    public static <T> T[] copyOfRange(T[] array, int from, int to) { return range(array, from, to); }
    public static boolean equals(Object[] one, Object[] other) { return same(one, other, false); }
    public static int hashCode(Object[] array) { return hash(array, false); }
    public static String toString(Object[] array) { return show(array, false); }
    public static boolean deepEquals(Object[] one, Object[] other) { return same(one, other, true); }
    public static int deepHashCode(Object[] array) { return hash(array, true); }
    public static String deepToString(Object[] array) { return show(array, true); }
    public static void setAll(int[] array, IntUnaryOperator item) { for (int at = 0; at < array.length; at++) array[at] = item.applyAsInt(at); }
    public static <T> void setAll(T[] array, IntFunction<? extends T> item) { for (int at = 0; at < array.length; at++) array[at] = item.apply(at); }
    public static <T> List<T> asList(T... items) { return new FixedList<T>(items, true); }
    public static <T> Stream<T> stream(T[] array) { return asList(array).stream(); }
    public static IntStream stream(int[] array) { return IntStream.range(0, array.length).map(at -> array[at]); }
    public static void sort(Object[] array) { sort(array, null); }
    public static <T> void sort(T[] array, Comparator<? super T> order) { sort(array, 0, array.length, order); }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        checkRange(array.length, from, to);
        new Sorter<T>(array, order).sort(from, to);
    }
}

/**
 * A stable sort. Up to 31 items it makes the JDK's comparisons, in their order, so even `a < b ? -1 : 1` leaves
 * ties as it does there. With more it merges in its own way, and needs a comparator that is fair to ties.
 */
final class Sorter<T> {
    static final int MAX_INSERTED = 31;
    final T[] items;
    final Comparator<? super T> order;

    Sorter(T[] items, Comparator<? super T> order) { this.items = items; this.order = Collections.orNatural(order); }

    int compare(int one, int other) { return Integer.signum(order.compare(items[one], items[other])); }

    void sort(int from, int to) {
        merge(from, to);
        for (int at = from + 1; to - from > MAX_INSERTED && at < to; at++) {
            if (compare(at - 1, at) > 0 || compare(at - 1, at) != -compare(at, at - 1)) throw Script.lacks("sort, with a comparator that contradicts itself".text);
        }
    }

    void merge(int from, int to) {
        if (to - from <= MAX_INSERTED) {
            insert(from, to);
            return;
        }
        int middle = (from + to) / 2;
        merge(from, middle);
        merge(middle, to);
        T[] left = Arrays.part(items, from, middle);
        for (int taken = 0, right = middle, at = from; taken < left.length; at++) {
            items[at] = right < to && order.compare(items[right], left[taken]) < 0 ? items[right++] : left[taken++];
        }
    }

    /** Keeps the run that the items begin with, turned round if it falls, and puts each later one in its place. */
    void insert(int from, int to) {
        if (to - from < 2) return;
        boolean falls = compare(from + 1, from) < 0;
        int end = from + 2;
        while (end < to && compare(end, end - 1) < 0 == falls) end++;
        for (int low = from, high = end - 1; falls && low < high; low++, high--) Collections.swap(Arrays.asList(items), low, high);
        for (; end < to; end++) {
            int low = from;
            for (int high = end; low < high;) {
                int middle = (low + high) / 2;
                if (compare(end, middle) < 0) high = middle;
                else low = middle + 1;
            }
            T item = items[end];
            Script.copyItems(items, low, items, low + 1, end - low);
            items[low] = item;
        }
    }
}
