// The boxes. Small values are cached just as in the JDK, so `==` on them holds for the same ones.
package java.lang;

public abstract class Number implements Serializable {
    public abstract int intValue();
    public abstract long longValue();
    public abstract float floatValue();
    public abstract double doubleValue();

    /** It counts downwards, as the least value has no positive twin. */
    static long parse(String text, int radix, long least) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        boolean isNegative = text.startsWith("-");
        int start = isNegative || text.startsWith("+") ? 1 : 0;
        long total = 0, bound = isNegative ? least : least + 1;
        boolean isValid = start < text.length();
        for (int at = start; at < text.length() && isValid; at++) {
            int digit = Character.digit(text.charAt(at), radix);
            isValid = digit >= 0 && total >= (bound + digit) / radix;
            total = total * radix - digit;
        }
        if (!isValid) throw new NumberFormatException("For input string: \"" + text + "\"" + (radix == 10 ? "" : " under radix " + radix));
        return isNegative ? total : -total;
    }

    static String unsigned(long value, int bits) {
        long rest = value >>> bits;
        return (rest == 0 ? "" : new String(Script.inRadix(rest, 1 << bits))) + Character.forDigit((int) value & (1 << bits) - 1, 16);
    }
}

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = -2147483648;
    public static final int MAX_VALUE = 2147483647;
    static final Integer[] SMALL = new Integer[256];
    final int value;

    public Integer(int value) { this.value = value; }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127) return new Integer(value);
        int at = (int) value + 128;
        return SMALL[at] != null ? SMALL[at] : (SMALL[at] = new Integer(value));
    }

    public long longValue() { return value; }
    public int intValue() { return (int) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Integer own && own.value == value; }
    public String toString() { return "" + value; }
    public static String toString(int value) { return "" + value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Integer other) { return compare(value, other.value); }
    public static int hashCode(int value) { return value; }
    public static int compare(int one, int other) { return one < other ? -1 : one == other ? 0 : 1; }
    public static int signum(int value) { return compare(value, 0); }
    public static int min(int one, int other) { return Math.min(one, other); }
    public static int max(int one, int other) { return Math.max(one, other); }
    public static int sum(int one, int other) { return one + other; }
    public static Integer valueOf(String text) { return parseInt(text); }
    public static int parseInt(String text) { return parseInt(text, 10); }
    public static int parseInt(String text, int radix) { return (int) parse(text, radix, MIN_VALUE); }
    public static String toBinaryString(int value) { return unsigned(value & 0xffffffffL, 1); }
    public static String toHexString(int value) { return unsigned(value & 0xffffffffL, 4); }
    public static int bitCount(int value) { return value == 0 ? 0 : 1 + bitCount(value & (value - 1)); }
    public static int numberOfTrailingZeros(int value) { return bitCount((value & -value) - 1); }
    public static String toString(int value, int radix) { return new String(Script.inRadix(value, radix < 2 || radix > 36 ? 10 : radix)); }
}

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = -9223372036854775808L;
    public static final long MAX_VALUE = 9223372036854775807L;
    static final Long[] SMALL = new Long[256];
    final long value;

    public Long(long value) { this.value = value; }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) return new Long(value);
        int at = (int) value + 128;
        return SMALL[at] != null ? SMALL[at] : (SMALL[at] = new Long(value));
    }

    public long longValue() { return value; }
    public int intValue() { return (int) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Long own && own.value == value; }
    public String toString() { return "" + value; }
    public static String toString(long value) { return "" + value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Long other) { return compare(value, other.value); }
    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    public static int compare(long one, long other) { return one < other ? -1 : one == other ? 0 : 1; }
    public static int signum(long value) { return compare(value, 0); }
    public static long min(long one, long other) { return Math.min(one, other); }
    public static long max(long one, long other) { return Math.max(one, other); }
    public static long sum(long one, long other) { return one + other; }
    public static Long valueOf(String text) { return parseLong(text); }
    public static long parseLong(String text) { return parseLong(text, 10); }
    public static long parseLong(String text, int radix) { return (long) parse(text, radix, MIN_VALUE); }
    public static String toBinaryString(long value) { return unsigned(value, 1); }
    public static String toHexString(long value) { return unsigned(value, 4); }
    public static int bitCount(long value) { return value == 0 ? 0 : 1 + bitCount(value & (value - 1)); }
    public static int numberOfTrailingZeros(long value) { return bitCount((value & -value) - 1); }
}

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    static final Short[] SMALL = new Short[256];
    final short value;

    public Short(short value) { this.value = value; }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127) return new Short(value);
        int at = (int) value + 128;
        return SMALL[at] != null ? SMALL[at] : (SMALL[at] = new Short(value));
    }

    public long longValue() { return value; }
    public int intValue() { return (int) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Short own && own.value == value; }
    public String toString() { return "" + value; }
    public static String toString(short value) { return "" + value; }
    public int hashCode() { return value; }
    public int compareTo(Short other) { return value - other.value; }
}

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    static final Byte[] SMALL = new Byte[256];
    final byte value;

    public Byte(byte value) { this.value = value; }

    public static Byte valueOf(byte value) {
        if (value < -128 || value > 127) return new Byte(value);
        int at = (int) value + 128;
        return SMALL[at] != null ? SMALL[at] : (SMALL[at] = new Byte(value));
    }

    public long longValue() { return value; }
    public int intValue() { return (int) value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Byte own && own.value == value; }
    public String toString() { return "" + value; }
    public static String toString(byte value) { return "" + value; }
    public int hashCode() { return value; }
    public int compareTo(Byte other) { return value - other.value; }
}

public final class Float extends Number implements Comparable<Float> {
    public static final float MAX_VALUE = 3.4028235e38f;
    public static final float POSITIVE_INFINITY = 1 / 0f;
    public static final float NEGATIVE_INFINITY = -1 / 0f;
    public static final float NaN = 0 / 0f;
    final float value;

    public Float(float value) { this.value = value; }
    public static Float valueOf(float value) { return new Float(value); }
    public long longValue() { return (long) value; }
    public int intValue() { return (int) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Float own && compareTo(own) == 0; }
    public int hashCode() { return (int) Script.bits(value, true); }
    public int compareTo(Float other) { return Double.compare(value, other.value); }
    public String toString() { return "" + value; }
}

public final class Double extends Number implements Comparable<Double> {
    public static final double MAX_VALUE = 1.7976931348623157e308;
    public static final double MIN_VALUE = 4.9e-324;
    public static final double POSITIVE_INFINITY = 1 / 0f;
    public static final double NEGATIVE_INFINITY = -1 / 0f;
    public static final double NaN = 0 / 0f;
    final double value;

    public Double(double value) { this.value = value; }
    public static Double valueOf(double value) { return new Double(value); }
    public long longValue() { return (long) value; }
    public int intValue() { return (int) value; }
    public float floatValue() { return (float) value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Double own && compareTo(own) == 0; }
    public int hashCode() { return Long.hashCode(doubleToLongBits(value)); }
    public int compareTo(Double other) { return Double.compare(value, other.value); }
    public String toString() { return "" + value; }
    public static long doubleToLongBits(double value) { return Script.bits(value, false); }
    public static boolean isNaN(double value) { return value != value; }
    public static boolean isFinite(double value) { return Math.abs(value) <= MAX_VALUE; }
    public static double parseDouble(String text) { return Script.parseNumber(text.trim().text); }

    public static int compare(double one, double other) {
        return one < other ? -1 : one > other ? 1 : Long.compare(doubleToLongBits(one), doubleToLongBits(other));
    }
}

public final class Boolean implements Comparable<Boolean>, Serializable {
    public static final Boolean TRUE = new Boolean(true);
    public static final Boolean FALSE = new Boolean(false);
    final boolean value;

    public Boolean(boolean value) { this.value = value; }
    public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
    public boolean booleanValue() { return value; }
    public boolean equals(Object other) { return other instanceof Boolean own && own.value == value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Boolean other) { return compare(value, other.value); }
    public String toString() { return toString(value); }
    public static String toString(boolean value) { return value ? "true" : "false"; }
    public static int hashCode(boolean value) { return value ? 1231 : 1237; }
    public static int compare(boolean one, boolean other) { return one == other ? 0 : one ? 1 : -1; }
}

public final class Character implements Comparable<Character>, Serializable {
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 65535;
    static final Character[] SMALL = new Character[128];
    final char value;

    public Character(char value) { this.value = value; }

    public static Character valueOf(char value) {
        if (value > 127) return new Character(value);
        return SMALL[value] != null ? SMALL[value] : (SMALL[value] = new Character(value));
    }

    /** Unicode's tables are left out, as a board has none of their letters. */
    static int ascii(int letter) {
        if (letter > 127) throw Script.lacks("Character, beyond ASCII".text);
        return letter;
    }

    public char charValue() { return value; }
    public boolean equals(Object other) { return other instanceof Character own && own.value == value; }
    public int hashCode() { return value; }
    public int compareTo(Character other) { return value - other.value; }
    public String toString() { return "" + value; }
    public static String toString(char value) { return "" + value; }
    public static int compare(char one, char other) { return one - other; }
    public static boolean isDigit(int letter) { return ascii(letter) >= '0' && letter <= '9'; }
    public static boolean isUpperCase(int letter) { return ascii(letter) >= 'A' && letter <= 'Z'; }
    public static boolean isLowerCase(int letter) { return ascii(letter) >= 'a' && letter <= 'z'; }
    public static boolean isLetter(int letter) { return isUpperCase(letter) || isLowerCase(letter); }
    public static boolean isAlphabetic(int letter) { return isLetter(letter); }
    public static boolean isLetterOrDigit(int letter) { return isLetter(letter) || isDigit(letter); }
    public static boolean isWhitespace(int letter) { return ascii(letter) >= 9 && letter <= 13 || letter >= 28 && letter <= 32; }
    public static char toUpperCase(char letter) { return isLowerCase(letter) ? (char) (letter - 32) : letter; }
    public static char toLowerCase(char letter) { return isUpperCase(letter) ? (char) (letter + 32) : letter; }
    public static int getNumericValue(int letter) { return isDigit(letter) ? letter - '0' : isLetter(letter) ? (letter | 32) - 'a' + 10 : -1; }
    public static int digit(int letter, int radix) { return getNumericValue(letter) < radix ? getNumericValue(letter) : -1; }
    public static char forDigit(int digit, int radix) { return (char) (digit < 0 || digit >= radix ? 0 : digit < 10 ? '0' + digit : 'a' + digit - 10); }
}
