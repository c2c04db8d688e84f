// Strings. Each method gives a new object, or the same one, just where the JDK's does.
package java.lang;

public interface CharSequence {
    int length();
    char charAt(int index);
    default IntStream chars() { return IntStream.range(0, length()).map(at -> charAt(at)); }
}

public final class String implements CharSequence, Comparable<String>, Serializable {
    Text text;

    String(Text text) { this.text = text; }
    public String() { this(""); }
    public String(String other) { text = other.text; }
    public String(StringBuilder builder) { text = builder.text; }
    public String(byte[] bytes) { text = Script.decode(bytes, 0, bytes.length); }
    public String(char[] letters) { this(letters, 0, letters.length); }

    public String(char[] letters, int from, int count) {
        checkRange(from, from + count, letters.length);
        text = "".text;
        for (int at = from; at < from + count; at++) text = Script.join(text, Script.ofChar(letters[at]));
    }

    static void checkRange(int from, int to, int length) {
        if (from < 0 || from > to || to > length) throw new StringIndexOutOfBoundsException("begin " + from + ", end " + to + ", length " + length);
    }

    String orThis(Text other) { return other == text ? this : new String(other); }

    public char charAt(int index) {
        if (index < 0 || index >= length()) throw new StringIndexOutOfBoundsException("String index out of range: " + index);
        return Script.charAt(text, index);
    }

    public String substring(int from, int to) {
        checkRange(from, to, length());
        return from == to && !isEmpty() ? "" : orThis(Script.slice(text, from, to));
    }

    public int hashCode() {
        int hash = 0;
        for (int at = 0; at < length(); at++) hash = 31 * hash + Script.charAt(text, at);
        return hash;
    }

    public int compareTo(String other) {
        for (int at = 0; at < length() && at < other.length(); at++) {
            if (charAt(at) != other.charAt(at)) return charAt(at) - other.charAt(at);
        }
        return length() - other.length();
    }

    public char[] toCharArray() {
        char[] letters = new char[length()];
        for (int at = 0; at < letters.length; at++) letters[at] = Script.charAt(text, at);
        return letters;
    }

    String without(IntPredicate isSpace) {
        int from = 0, to = length();
        while (from < to && isSpace.test(charAt(from))) from++;
        while (from < to && isSpace.test(charAt(to - 1))) to--;
        return substring(from, to);
    }

    public void getChars(int from, int to, char[] letters, int at) { System.arraycopy(substring(from, to).toCharArray(), 0, letters, at, to - from); }

    public String[] split(String pattern) {
        String[] parts = Script.split(text, pattern.text);
        if (parts.length == 0) return new String[] {this};
        int count = parts.length;
        while (count > 0 && parts[count - 1].isEmpty()) count--;
        return Arrays.copyOf(parts, count);
    }

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        StringBuilder all = new StringBuilder();
        for (int done = 0; done < count; done++) all.append(this);
        return count == 1 ? this : all.toString();
    }

    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        StringJoiner all = new StringJoiner(separator);
        for (CharSequence part : parts) all.add(part);
        return all.toString();
    }

    public int length() { return Script.length(text); }
    public boolean isEmpty() { return length() == 0; }
    public boolean isBlank() { return strip().isEmpty(); }
    public boolean equals(Object other) { return other instanceof String own && own.text == text; }
    public boolean equalsIgnoreCase(String other) { return other != null && toLowerCase().equals(other.toLowerCase()); }
    public String toString() { return this; }
    public String intern() { return Script.intern(text); }
    public String substring(int from) { return substring(from, length()); }
    public String concat(String other) { return other.isEmpty() ? this : this + other; }
    public String trim() { return without(letter -> letter <= ' '); }
    public String strip() { return without(letter -> Character.isWhitespace(letter)); }
    public String toUpperCase() { return orThis(Script.inCase(text, true)); }
    public String toLowerCase() { return orThis(Script.inCase(text, false)); }
    public int indexOf(String part, int from) { return Script.indexOf(text, part.text, from); }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int indexOf(int letter, int from) { return letter == (char) letter ? indexOf("" + (char) letter, from) : -1; }
    public int indexOf(int letter) { return indexOf(letter, 0); }
    public int lastIndexOf(String part) { return Script.lastIndexOf(text, part.text, length()); }
    public int lastIndexOf(int letter) { return letter == (char) letter ? lastIndexOf("" + (char) letter) : -1; }
    public boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
    public boolean startsWith(String part) { return Script.lastIndexOf(text, part.text, 0) == 0; }
    public boolean endsWith(String part) { return indexOf(part, length() - part.length()) >= 0; }
    public boolean matches(String pattern) { return Script.matches(text, pattern.text); }
    public String replace(char old, char replacement) { return replace("" + old, "" + replacement); }
    public String replace(CharSequence old, CharSequence with) { return orThis(Script.replace(text, old.toString().text, with.toString().text)); }
    public String replaceAll(String pattern, String with) { return orThis(Script.replacePattern(text, pattern.text, with.text, true)); }
    public String replaceFirst(String pattern, String with) { return orThis(Script.replacePattern(text, pattern.text, with.text, false)); }
    public byte[] getBytes() { return Script.encode(text); }
    byte[] getBytes(String encoding) { return getBytes(); }
    public static String join(CharSequence separator, CharSequence... parts) { return join(separator, Arrays.asList(parts)); }
    public static String format(String form, Object... values) { return new Format(form, values).run(); }
    public static String valueOf(char[] letters, int from, int count) { return new String(letters, from, count); }
    public static String copyValueOf(char[] letters) { return new String(letters); }
    public static String valueOf(char[] letters) { return new String(letters); }
    public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
    public static String valueOf(boolean value) { return Boolean.toString(value); }
    public static String valueOf(char value) { return "" + value; }
    public static String valueOf(int value) { return "" + value; }
    public static String valueOf(long value) { return "" + value; }
    public static String valueOf(float value) { return "" + value; }
    public static String valueOf(double value) { return "" + value; }
}

abstract class Builder implements CharSequence {
    Text text = "".text;

    void splice(int from, int to, String value) {
        String.checkRange(from, to, length());
        text = Script.join(Script.join(Script.slice(text, 0, from), value.text), Script.slice(text, to, length()));
    }

    void turnRound() {
        Text turned = "".text;
        for (int at = length(); at-- > 0;) turned = Script.join(turned, Script.ofChar(Script.charAt(text, at)));
        text = turned;
    }

    public void setLength(int length) {
        if (length < length()) splice(length, length(), "");
        while (length() < length) splice(length(), length(), "\0");
    }

    public int length() { return Script.length(text); }
    public String toString() { return new String(text); }
    public char charAt(int index) { return toString().charAt(index); }
    public void setCharAt(int index, char letter) { splice(index, index + 1, "" + letter); }
    public int indexOf(String part) { return toString().indexOf(part); }
    public String substring(int from) { return toString().substring(from); }
    public String substring(int from, int to) { return toString().substring(from, to); }
}

public final class StringBuilder extends Builder {
    public StringBuilder() {}
    public StringBuilder(int capacity) {}
    public StringBuilder(String start) { text = start.text; }
    public StringBuilder(CharSequence start) { this(start.toString()); }
    public StringBuilder append(String value) { text = Script.join(text, (value == null ? "null" : value).text); return this; }
    public StringBuilder append(char value) { text = Script.join(text, Script.ofChar(value)); return this; }
    public StringBuilder append(boolean value) { return append(String.valueOf(value)); }
    public StringBuilder append(int value) { return append(String.valueOf(value)); }
    public StringBuilder append(long value) { return append(String.valueOf(value)); }
    public StringBuilder append(float value) { return append(String.valueOf(value)); }
    public StringBuilder append(double value) { return append(String.valueOf(value)); }
    public StringBuilder append(char[] value) { return append(String.valueOf(value)); }
    public StringBuilder append(Object value) { return append(String.valueOf(value)); }
    public StringBuilder insert(int at, String value) { splice(at, at, "" + value); return this; }
    public StringBuilder insert(int at, boolean value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, char value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, int value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, long value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, float value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, double value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, char[] value) { return insert(at, String.valueOf(value)); }
    public StringBuilder insert(int at, Object value) { return insert(at, String.valueOf(value)); }
    public StringBuilder replace(int from, int to, String value) { splice(from, Math.min(to, length()), value); return this; }
    public StringBuilder delete(int from, int to) { return replace(from, to, ""); }
    public StringBuilder deleteCharAt(int at) { charAt(at); return delete(at, at + 1); }
    public StringBuilder reverse() { turnRound(); return this; }
}

public final class StringBuffer extends Builder {
    public StringBuffer() {}
    public StringBuffer(int capacity) {}
    public StringBuffer(String start) { text = start.text; }
    public StringBuffer(CharSequence start) { this(start.toString()); }
    public StringBuffer append(String value) { text = Script.join(text, (value == null ? "null" : value).text); return this; }
    public StringBuffer append(char value) { text = Script.join(text, Script.ofChar(value)); return this; }
    public StringBuffer append(boolean value) { return append(String.valueOf(value)); }
    public StringBuffer append(int value) { return append(String.valueOf(value)); }
    public StringBuffer append(long value) { return append(String.valueOf(value)); }
    public StringBuffer append(float value) { return append(String.valueOf(value)); }
    public StringBuffer append(double value) { return append(String.valueOf(value)); }
    public StringBuffer append(char[] value) { return append(String.valueOf(value)); }
    public StringBuffer append(Object value) { return append(String.valueOf(value)); }
    public StringBuffer insert(int at, String value) { splice(at, at, "" + value); return this; }
    public StringBuffer insert(int at, boolean value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, char value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, int value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, long value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, float value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, double value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, char[] value) { return insert(at, String.valueOf(value)); }
    public StringBuffer insert(int at, Object value) { return insert(at, String.valueOf(value)); }
    public StringBuffer replace(int from, int to, String value) { splice(from, Math.min(to, length()), value); return this; }
    public StringBuffer delete(int from, int to) { return replace(from, to, ""); }
    public StringBuffer deleteCharAt(int at) { charAt(at); return delete(at, at + 1); }
    public StringBuffer reverse() { turnRound(); return this; }
}

/** The plainer conversions of `String.format`, with a width and the flags `-` and `0`. */
final class Format {
    final String form;
    final Object[] values;
    int at, used;

    Format(String form, Object[] values) { this.form = form; this.values = values; }

    String run() {
        StringBuilder all = new StringBuilder();
        while (at < form.length()) {
            if (skips('%')) all.append(field());
            else all.append(form.charAt(at++));
        }
        return all.toString();
    }

    boolean skips(char letter) {
        boolean isNext = at < form.length() && form.charAt(at) == letter;
        if (isNext) at++;
        return isNext;
    }

    int number() {
        int number = 0;
        while (at < form.length() && Character.isDigit(form.charAt(at))) number = 10 * number + form.charAt(at++) - '0';
        return number;
    }

    String field() {
        boolean isLeft = skips('-'), hasZeros = skips('0');
        int width = number(), digits = skips('.') ? number() : -1;
        String text = converted(digits), padding = (hasZeros ? "0" : " ").repeat(Math.max(0, width - text.length()));
        if (width == 0 && (isLeft || hasZeros) || hasZeros && (isLeft || "df".indexOf(form.charAt(at - 1)) < 0)) throw declined();
        return isLeft ? text + padding : hasZeros && text.startsWith("-") ? "-" + padding + text.substring(1) : padding + text;
    }

    String converted(int digits) {
        if (skips('n')) return "\n";
        if (skips('%')) return "%";
        if (used == values.length) throw declined();
        Object value = values[used++];
        if (value instanceof Double own && Double.isFinite(own) && skips('f')) return new String(Script.fixed(own, digits < 0 ? 6 : digits));
        boolean isWhole = value instanceof Number && !(value instanceof Double || value instanceof Float);
        boolean isPlain = skips('s') || isWhole && skips('d') || value instanceof Character && skips('c') || value instanceof Boolean && skips('b');
        if (!isPlain || digits >= 0) throw declined();
        return "" + value;
    }

    Error declined() { return Script.lacks(("String.format(\"" + form + "\")").text); }
}

package java.util;

public final class StringJoiner {
    final String separator, end;
    final StringBuilder all = new StringBuilder();
    boolean hasParts;

    public StringJoiner(CharSequence separator) { this(separator, "", ""); }

    public StringJoiner(CharSequence separator, CharSequence start, CharSequence end) {
        this.separator = separator.toString();
        this.end = end.toString();
        all.append(start);
    }

    public StringJoiner add(CharSequence part) {
        all.append(hasParts ? separator : "").append(part);
        hasParts = true;
        return this;
    }

    public String toString() { return all + end; }
}

public class StringTokenizer {
    final String text;
    String separators;
    int at;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }
    public StringTokenizer(String text, String separators) { this.text = text.toString(); this.separators = separators; }

    int skip(int from, boolean skipsSeparators) {
        while (from < text.length() && separators.indexOf(text.charAt(from)) >= 0 == skipsSeparators) from++;
        return from;
    }

    public String nextToken() {
        int start = skip(at, true);
        if (start == text.length()) throw new NoSuchElementException();
        return text.substring(start, at = skip(start, false));
    }

    public int countTokens() {
        int count = 0;
        for (int from = skip(at, true); from < text.length(); from = skip(skip(from, false), true)) count++;
        return count;
    }

    public String nextToken(String separators) { this.separators = separators; return nextToken(); }
    public Object nextElement() { return nextToken(); }
    public boolean hasMoreTokens() { return skip(at, true) < text.length(); }
    public boolean hasMoreElements() { return hasMoreTokens(); }
}
