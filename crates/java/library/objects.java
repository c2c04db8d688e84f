// The roots of the class tree, and what the runtime does for the library.
// A class or a member that is not public is the library's own, and a program cannot name it.
package java.lang;

/** A string of JavaScript's. */
final class Text {}

/** Each is the function of its name in runtime/natives.mjs. */
final class Script {
    static native int length(Text text);
    static native char charAt(Text text, int index);
    static native Text slice(Text text, int from, int to);
    static native Text join(Text one, Text other);
    static native Text ofChar(char letter);
    static native int indexOf(Text text, Text part, int from);
    static native int lastIndexOf(Text text, Text part, int from);
    static native Text replace(Text text, Text old, Text replacement);
    static native Text inCase(Text text, boolean isUpper);
    static native String intern(Text text);
    static native String[] split(Text text, Text pattern);
    static native Text replacePattern(Text text, Text pattern, Text replacement, boolean isEverywhere);
    static native boolean matches(Text text, Text pattern);
    static native Text decode(byte[] bytes, int from, int to);
    static native byte[] encode(Text text);
    static native Text inRadix(long value, int radix);
    static native Text fixed(double value, int digits);
    static native double parseNumber(Text text);
    static native long bits(double value, boolean isFloat);
    static native double math(Text name, double one, double other);

    static native int identityHash(Object object);
    static native Object shallowCopy(Object object);
    static native Class<?> classOf(Object object);
    static native Object describe(Object type, Text what);
    static native Field[] fields(Object type);
    static native Object boxedPart(Object object, Object key, Object type);

    /** An array of the same type, with default values. */
    static native <A> A arrayLike(A array, int length);
    static native int arrayLength(Object array);
    static native Object element(Object array, int index);
    static native void checkStore(Object array, Object value);
    static native void copyItems(Object from, int start, Object to, int at, int count);
    static native void sortNumbers(Object array, int from, int to);

    static native Text input();
    /** Adds to "printed", "errors" or a file. */
    static native void write(Text stream, Text text);
    static native Text stackTrace(Throwable error);
    static native long milliseconds();
    static native void later(Runnable task, boolean isAtExit);
    static native void exit(int status, boolean runsHooks);
    /** Ends the run with no verdict, since the JDK might do something else here. */
    static native Error lacks(Text what);
}

public class Object {
    public Object() {}
    public boolean equals(Object other) { return this == other; }
    public int hashCode() { return Script.identityHash(this); }
    public String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }
    public final Class<?> getClass() { return Script.classOf(this); }

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) throw new CloneNotSupportedException(getClass().getName());
        return Script.shallowCopy(this);
    }
}

public interface Cloneable {}
public interface Comparable<T> { int compareTo(T other); }
public interface Readable {}
public interface Runnable { void run(); }
public interface AutoCloseable { void close() throws Exception; }
public abstract class Record {}

public interface Iterable<T> {
    Iterator<T> iterator();
    default void forEach(Consumer<? super T> action) { for (T item : this) action.accept(item); }
}

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    String name;
    int ordinal;

    public final String name() { return name; }
    public final int ordinal() { return ordinal; }
    public final int compareTo(E other) { return ordinal - other.ordinal; }
    public String toString() { return name; }
}

/** What is not public here is just enough reflection for TiltcartTrace.java. */
public final class Class<T> {
    Object type;

    public String getName() { return (String) Script.describe(type, "name".text); }
    public boolean isArray() { return getName().startsWith("["); }
    Object getClassLoader() { return Script.describe(type, "loader".text); }
    Class<?> getSuperclass() { return (Class<?>) Script.describe(type, "parent".text); }
    boolean isSynthetic() { return Script.describe(type, "lambda".text) != null; }
    Field[] getDeclaredFields() { return Script.fields(type); }
    public String toString() { return "class " + getName(); }
}

package java.lang.reflect;

/** A field that is not static. */
final class Field {
    String name;
    Object key;
    Class<?> type;

    String getName() { return name; }
    Class<?> getType() { return type; }
    int getModifiers() { return 0; }
    boolean isSynthetic() { return false; }
    void setAccessible(boolean isAccessible) {}
    Object get(Object object) throws IllegalAccessException { return Script.boxedPart(object, key, type.type); }
}

final class Modifier {
    static boolean isStatic(int modifiers) { return (modifiers & 8) != 0; }
}

final class Array {
    static int getLength(Object array) { return Script.arrayLength(array); }
    static Object get(Object array, int index) { return Script.element(array, index); }
}

package java.io;

public interface Serializable {}

package java.awt;

public class Point implements Cloneable, Serializable {
    public int x;
    public int y;

    public Point() {}
    public Point(int x, int y) { move(x, y); }
    public Point(Point other) { this(other.x, other.y); }
    public double getX() { return x; }
    public double getY() { return y; }
    public Point getLocation() { return new Point(x, y); }
    public void move(int x, int y) { this.x = x; this.y = y; }
    public void setLocation(int x, int y) { move(x, y); }
    public void setLocation(Point other) { move(other.x, other.y); }
    public void translate(int dx, int dy) { x += dx; y += dy; }
    public Object clone() { return Script.shallowCopy(this); }
    public boolean equals(Object other) { return other instanceof Point point && x == point.x && y == point.y; }
    public int hashCode() { return Long.hashCode(Double.doubleToLongBits(x) ^ Double.doubleToLongBits(y) * 31); }
    public String toString() { return getClass().getName() + "[x=" + x + ",y=" + y + "]"; }
}
