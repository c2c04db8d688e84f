// Reading. Each reader takes a whole buffer at a time, so a second one finds as little left as on a judge.
package java.io;

/** A board is ASCII, so its bytes are its characters. */
public abstract class InputStream implements Closeable {
    static final int BUFFER = 8192;
    InputStream source;
    String waiting = "";
    int at;
    boolean isClosed;

    /** Whether anything is left, after taking more from its source if need be. */
    boolean hasMore() {
        if (at == waiting.length() && source != null) {
            waiting = source.take(BUFFER);
            at = 0;
        }
        return at < waiting.length();
    }

    String take(int most) { return hasMore() ? waiting.substring(at, at = Math.min(at + most, waiting.length())) : ""; }
    int peek() { return hasMore() ? waiting.charAt(at) : -1; }
    void check() throws IOException { if (isClosed) throw new IOException("Stream closed"); }
    void end() { isClosed = true; if (source != null) source.end(); }

    String line() {
        if (!hasMore()) return null;
        StringBuilder line = new StringBuilder();
        while (hasMore() && peek() != '\n') line.append(take(waiting.indexOf('\n', at) < 0 ? BUFFER : waiting.indexOf('\n', at) - at));
        take(1);
        return line.toString();
    }

    public int read(byte[] bytes, int from, int most) throws IOException {
        check();
        byte[] taken = take(most).getBytes();
        System.arraycopy(taken, 0, bytes, from, taken.length);
        return taken.length == 0 && most > 0 ? -1 : taken.length;
    }

    public byte[] readAllBytes() throws IOException { String all = ""; while (hasMore()) all += take(BUFFER); return all.getBytes(); }
    public int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }
    public int read() throws IOException { check(); return hasMore() ? waiting.charAt(at++) : -1; }
    public void close() throws IOException { end(); }
}

public class ByteArrayInputStream extends InputStream {
    ByteArrayInputStream(Text text) { waiting = new String(text); }
    public ByteArrayInputStream(byte[] bytes) { waiting = new String(bytes); }
}

public class BufferedInputStream extends InputStream {
    public BufferedInputStream(InputStream source) { this.source = source; }
}

public class DataInputStream extends InputStream {
    final InputStream inner;

    public DataInputStream(InputStream inner) { this.inner = inner; }
    String take(int most) { return inner.take(most); }
    public int read() throws IOException { return inner.read(); }
    public final String readLine() throws IOException { return inner.line(); }
}

public class FileInputStream extends InputStream {
    public FileInputStream(String name) throws FileNotFoundException { this(new File(name)); }
    public FileInputStream(File file) throws FileNotFoundException { file.known(); waiting = new String(Script.input()); }
}

public class File {
    final String name;

    public File(String name) { this.name = name; }

    /** A hunt renames a program's own files to these, and there are no others. */
    String known() throws FileNotFoundException {
        if (!name.matches("tiltcart-(input|output|trace)\\.txt")) throw new FileNotFoundException(name + " (No such file or directory)");
        return name;
    }
}

public abstract class Reader implements Readable, Closeable {
    final InputStream in;

    Reader(InputStream source) { in = new BufferedInputStream(source); }
    public int read() throws IOException { return in.read(); }
    public boolean ready() throws IOException { return in.hasMore(); }
    public void close() throws IOException { in.close(); }
}

public class InputStreamReader extends Reader {
    public InputStreamReader(InputStream source) { super(source); }
    public InputStreamReader(InputStream source, Charset encoding) { super(source); }
}

public class FileReader extends InputStreamReader {
    public FileReader(String name) throws FileNotFoundException { super(new FileInputStream(name)); }
    public FileReader(File file) throws FileNotFoundException { super(new FileInputStream(file)); }
}

public class StringReader extends Reader {
    public StringReader(String text) { super(new ByteArrayInputStream(text.text)); }
}

public class BufferedReader extends Reader {
    public BufferedReader(Reader source) { super(source.in); }
    public BufferedReader(Reader source, int size) { this(source); }
    public String readLine() throws IOException { in.check(); return in.line(); }
    public Stream<String> lines() { return new Stream<String>(sink -> { String line; while ((line = in.line()) != null) { if (!sink.test(line)) return false; } return true; }); }
}

/** For numbers and words. Anything else that a board can hold is a token by itself. */
public class StreamTokenizer {
    public static final int TT_EOF = -1, TT_NUMBER = -2, TT_WORD = -3;
    final InputStream in;
    public int ttype = -4;
    public double nval;
    public String sval;

    public StreamTokenizer(Reader source) { in = source.in; }

    public int nextToken() throws IOException {
        while (in.hasMore() && in.peek() <= ' ') in.read();
        sval = null;
        if ("-./\"'".indexOf(in.peek()) >= 0) throw Script.lacks("StreamTokenizer, on signs".text);
        if (!Character.isLetterOrDigit(in.peek())) return ttype = in.read();
        if (Character.isDigit(in.peek())) {
            for (nval = 0; Character.isDigit(in.peek());) nval = nval * 10 + (in.read() - '0');
            if (in.peek() == '.') throw Script.lacks("StreamTokenizer, on fractions".text);
            return ttype = TT_NUMBER;
        }
        for (sval = ""; Character.isLetterOrDigit(in.peek()) || in.peek() == '.' || in.peek() == '-';) sval += (char) in.read();
        return ttype = TT_WORD;
    }
}

package java.nio.charset;

public abstract class Charset {}

public final class StandardCharsets {
    public static final Charset UTF_8 = new Charset() {};
}

package java.util;

public final class Scanner implements Iterator<String>, Closeable {
    final InputStream in = new ByteArrayInputStream("".text), source;

    public Scanner(InputStream source) { this.source = source; }
    public Scanner(Readable source) { this(((Reader) source).in); }
    public Scanner(String text) { this(new ByteArrayInputStream(text.text)); }
    public Scanner(File file) throws FileNotFoundException { this(new FileInputStream(file)); }

    /** All that is left, which it takes at its first use. */
    InputStream open() {
        if (in.isClosed) throw new IllegalStateException("Scanner closed");
        for (String more; !source.isClosed && !(more = source.take(InputStream.BUFFER)).isEmpty();) in.waiting += more;
        return in;
    }

    int skip(int from, boolean skipsSpaces) {
        while (from < in.waiting.length() && Character.isWhitespace(in.waiting.charAt(from)) == skipsSpaces) from++;
        return from;
    }

    String coming() { int start = skip(open().at, true); return in.waiting.substring(start, skip(start, false)); }

    boolean hasNumber(long least) {
        try {
            Number.parse(coming(), 10, least);
            return true;
        } catch (NumberFormatException error) {
            return false;
        }
    }

    long number(long least) {
        if (hasNext() && !hasNumber(least)) throw new InputMismatchException();
        return Long.parseLong(next());
    }

    public String next() {
        String token = coming();
        if (token.isEmpty()) throw new NoSuchElementException();
        in.at = skip(in.at, true) + token.length();
        return token;
    }

    public String nextLine() { if (!hasNextLine()) throw new NoSuchElementException("No line found"); return in.line(); }
    public boolean hasNext() { return !coming().isEmpty(); }
    public boolean hasNextLine() { return open().hasMore(); }
    public boolean hasNextInt() { return hasNumber(Integer.MIN_VALUE); }
    public int nextInt() { return (int) number(Integer.MIN_VALUE); }
    public long nextLong() { return number(Long.MIN_VALUE); }
    public short nextShort() { return (short) number(Short.MIN_VALUE); }
    public byte nextByte() { return (byte) number(Byte.MIN_VALUE); }
    public void close() { in.end(); source.end(); }
}
