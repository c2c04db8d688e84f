// The exceptions that a search meets. The runtime keeps their stack traces.
package java.lang;

public class Throwable implements Serializable {
    String message;
    Throwable cause;

    public Throwable() {}
    public Throwable(String message) { this.message = message; }
    public Throwable(String message, Throwable cause) { this.message = message; this.cause = cause; }
    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
    public String getMessage() { return message; }
    public Throwable getCause() { return cause; }
    public String toString() { return getClass().getName() + (getMessage() == null ? "" : ": " + getMessage()); }
    public void printStackTrace() { Script.write("errors".text, Script.stackTrace(this)); }
}

public class Exception extends Throwable {
    public Exception() {}
    public Exception(String message) { super(message); }
    public Exception(String message, Throwable cause) { super(message, cause); }
    public Exception(Throwable cause) { super(cause); }
}

public class Error extends Throwable {
    public Error() {}
    public Error(String message) { super(message); }
    public Error(String message, Throwable cause) { super(message, cause); }
    public Error(Throwable cause) { super(cause); }
}

public class RuntimeException extends Exception {
    public RuntimeException() {}
    public RuntimeException(String message) { super(message); }
    public RuntimeException(String message, Throwable cause) { super(message, cause); }
    public RuntimeException(Throwable cause) { super(cause); }
}

public class IllegalArgumentException extends RuntimeException {
    public IllegalArgumentException() {}
    public IllegalArgumentException(String message) { super(message); }
    public IllegalArgumentException(String message, Throwable cause) { super(message, cause); }
    public IllegalArgumentException(Throwable cause) { super(cause); }
}

public class IllegalStateException extends RuntimeException {
    public IllegalStateException() {}
    public IllegalStateException(String message) { super(message); }
    public IllegalStateException(String message, Throwable cause) { super(message, cause); }
    public IllegalStateException(Throwable cause) { super(cause); }
}

public class ArithmeticException extends RuntimeException {
    public ArithmeticException() {}
    public ArithmeticException(String message) { super(message); }
}

public class ArrayStoreException extends RuntimeException {
    public ArrayStoreException() {}
    public ArrayStoreException(String message) { super(message); }
}

public class ClassCastException extends RuntimeException {
    public ClassCastException() {}
    public ClassCastException(String message) { super(message); }
}

public class IndexOutOfBoundsException extends RuntimeException {
    public IndexOutOfBoundsException() {}
    public IndexOutOfBoundsException(String message) { super(message); }
}

public class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
    public ArrayIndexOutOfBoundsException() {}
    public ArrayIndexOutOfBoundsException(String message) { super(message); }
}

public class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
    public StringIndexOutOfBoundsException() {}
    public StringIndexOutOfBoundsException(String message) { super(message); }
}

public class NegativeArraySizeException extends RuntimeException {
    public NegativeArraySizeException() {}
    public NegativeArraySizeException(String message) { super(message); }
}

public class NullPointerException extends RuntimeException {
    public NullPointerException() {}
    public NullPointerException(String message) { super(message); }
}

public class NumberFormatException extends IllegalArgumentException {
    public NumberFormatException() {}
    public NumberFormatException(String message) { super(message); }
}

public class UnsupportedOperationException extends RuntimeException {
    public UnsupportedOperationException() {}
    public UnsupportedOperationException(String message) { super(message); }
}

public class CloneNotSupportedException extends Exception {
    public CloneNotSupportedException() {}
    public CloneNotSupportedException(String message) { super(message); }
}

public class IllegalAccessException extends Exception {
    public IllegalAccessException() {}
    public IllegalAccessException(String message) { super(message); }
}

public class InterruptedException extends Exception {
    public InterruptedException() {}
    public InterruptedException(String message) { super(message); }
}

public class AssertionError extends Error {
    public AssertionError() {}
    public AssertionError(Object detail) { super(String.valueOf(detail)); }
}

public class ExceptionInInitializerError extends Error {
    public ExceptionInInitializerError(Throwable cause) { super(null, cause); }
}

package java.util;

public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}

public class ConcurrentModificationException extends RuntimeException {
    public ConcurrentModificationException() {}
    public ConcurrentModificationException(String message) { super(message); }
}

public class NoSuchElementException extends RuntimeException {
    public NoSuchElementException() {}
    public NoSuchElementException(String message) { super(message); }
}

public class InputMismatchException extends NoSuchElementException {
    public InputMismatchException() {}
    public InputMismatchException(String message) { super(message); }
}

package java.io;

public class IOException extends Exception {
    public IOException() {}
    public IOException(String message) { super(message); }
}

public class FileNotFoundException extends IOException {
    public FileNotFoundException() {}
    public FileNotFoundException(String message) { super(message); }
}

public class UncheckedIOException extends RuntimeException {
    public UncheckedIOException(IOException cause) { super(cause); }
}
