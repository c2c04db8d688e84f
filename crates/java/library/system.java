// The process: its streams, its clock and its end.
package java.lang;

public final class System {
    public static InputStream in = new ByteArrayInputStream(Script.input());
    public static PrintStream out = new PrintStream(new FileOutputStream("printed".text));
    public static PrintStream err = new PrintStream(new FileOutputStream("errors".text));

    public static void setIn(InputStream stream) { in = stream; }
    public static void setOut(PrintStream stream) { out = stream; }
    public static void exit(int status) { Script.exit(status, true); }
    public static void gc() {}
    public static long currentTimeMillis() { return Script.milliseconds(); }
    public static long nanoTime() { return Script.milliseconds() * 1_000_000; }
    public static String lineSeparator() { return "\n"; }
    public static int identityHashCode(Object object) { return object == null ? 0 : Script.identityHash(object); }

    public static String getProperty(String name) {
        if (name.equals("ONLINE_JUDGE")) return "true";
        if (name.equals("line.separator")) return "\n";
        throw Script.lacks(("System.getProperty(\"" + name + "\")").text);
    }

    public static void arraycopy(Object from, int start, Object to, int at, int count) {
        boolean areObjects = from instanceof Object[] && to instanceof Object[];
        if (from.getClass() != to.getClass() && !areObjects || !Arrays.isArray(from)) throw new ArrayStoreException("arraycopy: type mismatch");
        if (start < 0 || at < 0 || count < 0 || count > Script.arrayLength(from) - start || count > Script.arrayLength(to) - at) {
            throw new ArrayIndexOutOfBoundsException("arraycopy: range out of bounds");
        }
        for (int done = 0; done < count && from.getClass() != to.getClass(); done++) Script.checkStore(to, Script.element(from, start + done));
        Script.copyItems(from, start, to, at, count);
    }
}

public class Runtime {
    public static Runtime getRuntime() { return new Runtime(); }
    public void addShutdownHook(Thread hook) { Script.later(hook, true); }
    public void halt(int status) { Script.exit(status, false); }
}

/** For the one thread that a program starts to get a deeper stack. It runs once it is waited for. */
public class Thread implements Runnable {
    static boolean hasStarted;
    final Runnable task;
    boolean isWaiting;

    public Thread() { this(null); }
    public Thread(Runnable task) { this.task = task; }
    public Thread(ThreadGroup group, Runnable task, String name, long stackBytes) { this(task); }
    public void run() { if (task != null) task.run(); }
    public final void join() throws InterruptedException { finish(); }

    public void start() {
        if (hasStarted) throw Script.lacks("Thread.start(), twice".text);
        hasStarted = isWaiting = true;
        Script.later(() -> finish(), false);
    }

    void finish() {
        if (!isWaiting) return;
        isWaiting = false;
        run();
    }
}

public class ThreadGroup {}
