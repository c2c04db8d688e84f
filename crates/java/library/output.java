// Writing. Text that is never flushed is lost, as on a judge.
package java.io;

public interface Closeable extends AutoCloseable { void close() throws IOException; }

/** It takes text, and decodes any bytes at once. */
public abstract class OutputStream implements Closeable {
    abstract void put(String text);
    void drain() {}
    void end() { drain(); }
    public void write(byte[] bytes) throws IOException { put(new String(bytes)); }
    public void write(int value) throws IOException { put("" + (char) Character.ascii(value & 255)); }
    public void flush() throws IOException { drain(); }
    public void close() throws IOException { end(); }
}

public class FileOutputStream extends OutputStream {
    final String name;
    boolean isClosed;

    public FileOutputStream(String name) throws FileNotFoundException { this.name = new File(name).known(); }
    FileOutputStream(Text stream) { name = new String(stream); }
    void put(String text) { if (!isClosed) Script.write(name.text, text.text); }
    void end() { isClosed = true; }
}

public class BufferedOutputStream extends OutputStream {
    static final int SIZE = 8192;
    final OutputStream out;
    final StringBuilder waiting = new StringBuilder();

    public BufferedOutputStream(OutputStream out) { this.out = out; }
    void put(String text) { if (waiting.append(text).length() > SIZE) pass(); }
    void pass() { out.put(waiting.toString()); waiting.setLength(0); }
    void drain() { pass(); out.drain(); }
    void end() { drain(); out.end(); }
}

public class PrintStream extends OutputStream {
    final OutputStream out;

    public PrintStream(OutputStream out) { this.out = out; }
    void put(String text) { out.put(text); }
    void drain() { out.drain(); }
    void end() { out.end(); }
    public void flush() { drain(); }
    public void close() { end(); }
    public void println() { put("\n"); }
    public PrintStream append(CharSequence text) { print(text); return this; }
    public PrintStream printf(String form, Object... values) { return format(form, values); }
    public PrintStream format(String form, Object... values) { put(String.format(form, values)); return this; }
    public void print(boolean value) { put("" + value); }
    public void println(boolean value) { print(value); println(); }
    public void print(char value) { put("" + value); }
    public void println(char value) { print(value); println(); }
    public void print(int value) { put("" + value); }
    public void println(int value) { print(value); println(); }
    public void print(long value) { put("" + value); }
    public void println(long value) { print(value); println(); }
    public void print(float value) { put("" + value); }
    public void println(float value) { print(value); println(); }
    public void print(double value) { put("" + value); }
    public void println(double value) { print(value); println(); }
    public void print(char[] value) { put(new String(value)); }
    public void println(char[] value) { print(value); println(); }
    public void print(String value) { put("" + value); }
    public void println(String value) { print(value); println(); }
    public void print(Object value) { put("" + value); }
    public void println(Object value) { print(value); println(); }
}

public abstract class Writer implements Closeable {
    final OutputStream out;
    boolean isClosed;

    Writer(OutputStream out) { this.out = new BufferedOutputStream(out); }
    OutputStream open() throws IOException { if (isClosed) throw new IOException("Stream closed"); return out; }
    public void write(String text) throws IOException { open().put(text.toString()); }
    public void write(int letter) throws IOException { write("" + (char) letter); }
    public void write(char[] letters) throws IOException { write(new String(letters)); }
    public Writer append(CharSequence text) throws IOException { write("" + text); return this; }
    public Writer append(char letter) throws IOException { write(letter); return this; }
    public void flush() throws IOException { open().drain(); }
    public void close() throws IOException { out.end(); isClosed = true; }
}

public class OutputStreamWriter extends Writer {
    public OutputStreamWriter(OutputStream out) { super(out); }
    public OutputStreamWriter(OutputStream out, Charset encoding) { super(out); }
}

public class FileWriter extends OutputStreamWriter {
    public FileWriter(String name) throws IOException { super(new FileOutputStream(name)); }
}

public class BufferedWriter extends Writer {
    public BufferedWriter(Writer out) { super(out.out); }
    public BufferedWriter(Writer out, int size) { this(out); }
    public void newLine() throws IOException { write("\n"); }
}

public class PrintWriter extends Writer {
    final boolean flushesLines;

    public PrintWriter(OutputStream out) { this(out, false); }
    public PrintWriter(Writer out) { this(out.out, false); }
    public PrintWriter(Writer out, boolean flushesLines) { this(out.out, flushesLines); }
    public PrintWriter(OutputStream out, boolean flushesLines) { super(out); this.flushesLines = flushesLines; }
    void put(String text) { out.put(text); }
    void putLine(String text) { put(text); if (flushesLines) flush(); }
    public void write(String text) { put(text.toString()); }
    public void write(int letter) { print((char) letter); }
    public void write(char[] letters) { print(letters); }
    public PrintWriter append(CharSequence text) { print(text); return this; }
    public PrintWriter append(char letter) { print(letter); return this; }
    public void flush() { out.drain(); }
    public void close() { out.end(); }
    public void println() { putLine("\n"); }
    public PrintWriter printf(String form, Object... values) { putLine(String.format(form, values)); return this; }
    public void print(boolean value) { put("" + value); }
    public void println(boolean value) { print(value); println(); }
    public void print(char value) { put("" + value); }
    public void println(char value) { print(value); println(); }
    public void print(int value) { put("" + value); }
    public void println(int value) { print(value); println(); }
    public void print(long value) { put("" + value); }
    public void println(long value) { print(value); println(); }
    public void print(float value) { put("" + value); }
    public void println(float value) { print(value); println(); }
    public void print(double value) { put("" + value); }
    public void println(double value) { print(value); println(); }
    public void print(char[] value) { put(new String(value)); }
    public void println(char[] value) { print(value); println(); }
    public void print(String value) { put("" + value); }
    public void println(String value) { print(value); println(); }
    public void print(Object value) { put("" + value); }
    public void println(Object value) { print(value); println(); }
}
