// Runs a Java program for tiltcart. The protocol is in docs/drivers.md.
package tiltcart;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public final class Driver {
    private static final String INPUT = "tiltcart-input.txt";
    private static final int NO_ENTRY = 3;
    private static final long STACK_BYTES = 512L << 20; // as on Baekjoon
    private static final Map<String, byte[]> CLASSES = new HashMap<>();

    private static boolean isServing;
    private static boolean isFunction;
    private static Class<?> boardType;
    /** The exit status of the present run, once it has one. */
    private static volatile Integer status;
    /** What holds the classes of the present run. */
    private static Loader loader;

    private Driver() {}

    /** Unwinds a program that has called System.exit. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    /** Defines the program's classes anew, and with them their static fields. */
    private static final class Loader extends ClassLoader {
        Loader() {
            super(Driver.class.getClassLoader());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = CLASSES.get(name);
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }

        /** Ends the trace of a copy with probes, as its shutdown hook would. */
        void closeTrace() {
            Class<?> trace = findLoadedClass("TiltcartTrace");
            try {
                if (trace != null) {
                    method(trace, "close").invoke(null);
                }
            } catch (ReflectiveOperationException error) {
                throw new IllegalStateException(error);
            }
        }
    }

    /** Standard output for one run. Closing it, or printing after an exit, has no effect. */
    private static final class Output extends OutputStream {
        private final OutputStream replies;

        Output(OutputStream replies) {
            this.replies = replies;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (status == null) {
                replies.write(bytes, offset, length);
            }
        }
    }

    /** Takes the place of System.exit in a served program. */
    public static void exit(int code) {
        end(code);
        throw new Exit();
    }

    private static void end(int code) {
        if (status == null) {
            status = code;
            if (isServing) {
                loader.closeTrace();
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        String mode = arguments[0];
        isServing = mode.equals("serve");
        isFunction = !arguments[1].equals("stdin");
        boardType = arguments[1].equals("strings") ? String[].class : int[][].class;
        String entry = load(arguments[2], "");
        if (entry == null || mode.equals("check")) {
            System.exit(entry == null ? NO_ENTRY : 0);
        }
        if (mode.equals("once")) {
            run(entry);
            System.out.flush();
            System.exit(status);
        }
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        String loaded = "run";
        for (String request; (request = requests.readLine()) != null;) {
            if (request.equals("ready")) {
                replies.write("\1tiltcart done 0\n".getBytes(StandardCharsets.UTF_8));
                replies.flush();
                continue;
            }
            if (!request.equals(loaded)) {
                entry = load(arguments[2], request.equals("run") ? "" : "v" + request.substring(4));
                loaded = request;
            }
            System.setIn(new ByteArrayInputStream(Files.readAllBytes(Paths.get(INPUT))));
            System.setOut(new PrintStream(new Output(replies), false, "UTF-8"));
            run(entry);
            replies.write(("\1tiltcart done " + status + "\n").getBytes(StandardCharsets.UTF_8));
            replies.flush();
        }
    }

    /** Reads the classes of one package, and gives the name of the one to call. */
    private static String load(String folder, String name) throws IOException, ClassNotFoundException {
        CLASSES.clear();
        String prefix = name.isEmpty() ? "" : name + ".";
        Path root = folder.endsWith(".jar") ? FileSystems.newFileSystem(Paths.get(folder), (ClassLoader) null).getPath("/") : Paths.get(folder, name);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(root, "*.class")) {
            for (Path file : files) {
                byte[] bytes = Files.readAllBytes(file);
                CLASSES.put(prefix + file.getFileName().toString().replace(".class", ""), isServing ? redirectExit(bytes) : bytes);
            }
        }
        return findEntry(prefix);
    }

    /** The class to call: the judge's own name for it if there is a choice, and else the outermost. */
    private static String findEntry(String prefix) throws ClassNotFoundException {
        List<String> names = new ArrayList<>(CLASSES.keySet());
        String usual = prefix + (isFunction ? "Solution" : "Main");
        names.sort(Comparator.comparing((String name) -> !name.equals(usual)).thenComparing(String::length).thenComparing(String::toString));
        loader = new Loader();
        for (String name : names) {
            if (entryMethod(loader.loadClass(name)) != null) {
                return name;
            }
        }
        return null;
    }

    private static Method entryMethod(Class<?> type) {
        Method usual = isFunction ? method(type, "solution", boardType) : method(type, "main", String[].class);
        return usual != null || isFunction ? usual : method(type, "main");
    }

    private static Method method(Class<?> type, String name, Class<?>... parameters) {
        try {
            Method method = type.getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            return Modifier.isAbstract(method.getModifiers()) ? null : method;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    /** Runs the program on one board, until its last thread ends or its solution returns. */
    private static void run(String entry) throws InterruptedException {
        status = null;
        loader = new Loader();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
        Thread program = new Thread(null, () -> call(entry), "main", STACK_BYTES);
        program.start();
        program.join();
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon() && !isFunction) {
                thread.join();
            }
        }
        end(0);
    }

    private static void call(String entry) {
        try {
            Class<?> type = loader.loadClass(entry);
            Method method = entryMethod(type);
            Object target = Modifier.isStatic(method.getModifiers()) ? null : instance(type);
            if (isFunction) {
                Object result = method.invoke(target, board());
                System.out.print("\1tiltcart return " + result + "\n");
            } else {
                method.invoke(target, method.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
            }
        } catch (InvocationTargetException thrown) {
            fail(thrown.getCause());
        } catch (ReflectiveOperationException | IOException error) {
            fail(error);
        }
    }

    private static Object instance(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(type.getEnclosingClass())) : constructor.newInstance();
    }

    private static Object board() throws IOException {
        String text = new String(Files.readAllBytes(Paths.get(INPUT)), StandardCharsets.UTF_8);
        if (boardType == String[].class) {
            return text.substring(text.indexOf('"') + 1, text.lastIndexOf('"')).split("\",\"");
        }
        return Arrays.stream(text.split("\\],"))
                .map(row -> row.chars().filter(Character::isDigit).map(digit -> digit - '0').toArray())
                .toArray(int[][]::new);
    }

    private static void fail(Throwable error) {
        if (status == null) {
            error.setStackTrace(Arrays.stream(error.getStackTrace())
                    .filter(call -> !call.getClassName().matches("tiltcart\\..*|.*\\.reflect\\..*|java\\.lang\\.Thread"))
                    .limit(8)
                    .toArray(StackTraceElement[]::new));
            error.printStackTrace();
            end(1);
        }
    }

    /**
     * Points a class's calls of System.exit at {@link #exit}, by editing its constant pool. A
     * security manager could catch them instead, but Java 24 no longer has one.
     */
    private static byte[] redirectExit(byte[] bytes) throws IOException {
        final int text = 1, method = 10;
        // The size of a constant after its tag, by tag.
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8);
        int[] starts = new int[count];
        String[] texts = new String[count];
        int end = 10;
        for (int index = 1; index < count; index++) {
            int tag = bytes[end];
            starts[index] = end + 1;
            int length = tag == text ? file.getChar(end + 1) : 0;
            texts[index] = new String(bytes, end + 3, length, StandardCharsets.UTF_8);
            end += 1 + sizes[tag] + length;
            index += sizes[tag] / 8;
        }
        for (int start : starts) {
            if (start > 0 && bytes[start - 1] == method
                    && texts[file.getChar(starts[file.getChar(start)])].equals("java/lang/System")
                    && texts[file.getChar(starts[file.getChar(start + 2)])].equals("exit")) {
                file.putChar(start, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream edited = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(edited);
        out.write(bytes, 0, end);
        out.writeByte(text);
        out.writeUTF("tiltcart/Driver");
        out.writeByte(7); // a class, named by the text just added
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return edited.toByteArray();
    }
}
