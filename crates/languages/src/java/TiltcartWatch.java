/** Goes after an edited copy, to print its moves and to force one test. See watch.rs. */
final class TiltcartWatch {
    private static final java.util.Set<String> PRINTED = new java.util.HashSet<>();
    private static int moves;
    private static int tests;

    private TiltcartWatch() {}

    static void move(Object... values) {
        if (++moves <= 20_000) {
            String line = java.util.Arrays.deepToString(values);
            if (PRINTED.add(line)) {
                System.out.println("#tiltcart ".concat(line));
            }
        }
    }

    static boolean turn(boolean test, int nth) {
        return test != (++tests == nth);
    }
}
