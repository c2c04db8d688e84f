// Math, without the functions whose last digit may differ from one machine to another.
package java.lang;

public final class Math {
    public static final double PI = 3.141592653589793;

    public static int min(int one, int other) { return one < other ? one : other; }
    public static long min(long one, long other) { return one < other ? one : other; }
    public static float min(float one, float other) { return (float) min((double) one, other); }
    public static double min(double one, double other) { return Script.math("min".text, one, other); }
    public static int max(int one, int other) { return one > other ? one : other; }
    public static long max(long one, long other) { return one > other ? one : other; }
    public static float max(float one, float other) { return (float) max((double) one, other); }
    public static double max(double one, double other) { return Script.math("max".text, one, other); }
    public static int abs(int value) { return value < 0 ? -value : value; }
    public static long abs(long value) { return value < 0 ? -value : value; }
    public static float abs(float value) { return value <= 0 ? 0 - value : value; }
    public static double abs(double value) { return value <= 0 ? 0 - value : value; }
    public static float signum(float value) { return value > 0 ? 1 : value < 0 ? -1 : value; }
    public static double signum(double value) { return value > 0 ? 1 : value < 0 ? -1 : value; }
    public static int floorDiv(int one, int other) { return one / other - (one % other != 0 && (one ^ other) < 0 ? 1 : 0); }
    public static int floorMod(int one, int other) { return one - floorDiv(one, other) * other; }
    public static int toIntExact(long value) { if (value != (int) value) throw new ArithmeticException("integer overflow"); return (int) value; }
    public static double floor(double value) { return Script.math("floor".text, value, 0); }
    public static double ceil(double value) { return Script.math("ceil".text, value, 0); }
    public static double sqrt(double value) { return Script.math("sqrt".text, value, 0); }
    public static int round(float value) { return (int) Script.math("round".text, value, 0); }
    public static long round(double value) { return (long) Script.math("round".text, value, 0); }

    /** Java promises an exact result only where a whole power has one. */
    public static double pow(double base, double exponent) {
        if (exponent == 2) return base * base;
        if (exponent == 0.5 && base > 0) return sqrt(base);
        if (base == floor(base) && exponent == floor(exponent) && exponent >= 0 && exponent < 1024) {
            double power = 1;
            for (int done = 0; done < exponent; done++) power *= base;
            if (abs(power) <= 1L << 53 || base == 2 || base == 10 && exponent <= 22) return power;
        }
        throw Script.lacks(("Math.pow(" + base + ", " + exponent + ")").text);
    }
}
