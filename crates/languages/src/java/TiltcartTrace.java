// What the probes in a traced Java program call. The format is in docs/drivers.md.
// It is added to the end of the program's file, so it can have no imports.
final class TiltcartTrace {
    private static final int MAX_EVENTS = 11111;
    private static final int MAX_VALUE = 2222;
    private static final int MAX_SET = 24;
    private static final int MAX_DEPTH = 6;
    private static final StringBuilder LINES = new StringBuilder();
    private static final java.util.Map<Object, Integer> NUMBERS = new java.util.IdentityHashMap<>();
    private static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> FIELDS = new java.util.HashMap<>();
    private static final java.io.OutputStream FILE;
    private static int events;
    /** How many characters are written together. */
    private static int batch = 1 << 16;
    /** Where the last whole line ends. A stack overflow may leave part of another after it. */
    private static int complete;
    /** Showing a set may call the program's own methods, whose probes must then be silent. */
    private static boolean isShowing;

    static {
        try {
            FILE = new java.io.FileOutputStream("tiltcart-trace.txt");
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                flush();
            }
        });
    }

    private TiltcartTrace() {}

    // Each type has its own method, as boxing would make `list.remove(i)` or `a == b` mean something else.
    static boolean value(int site, boolean value) {
        log(site, value, true);
        return value;
    }

    static char value(int site, char value) {
        log(site, value, true);
        return value;
    }

    static byte value(int site, byte value) {
        log(site, value, true);
        return value;
    }

    static short value(int site, short value) {
        log(site, value, true);
        return value;
    }

    static int value(int site, int value) {
        log(site, value, true);
        return value;
    }

    static long value(int site, long value) {
        log(site, value, true);
        return value;
    }

    static float value(int site, float value) {
        log(site, value, true);
        return value;
    }

    static double value(int site, double value) {
        log(site, value, true);
        return value;
    }

    // With only the generic method for these, `c ? boxed : 0` would no longer be a number.
    static Boolean value(int site, Boolean value) {
        log(site, value, true);
        return value;
    }

    static Character value(int site, Character value) {
        log(site, value, true);
        return value;
    }

    static Integer value(int site, Integer value) {
        log(site, value, true);
        return value;
    }

    static Long value(int site, Long value) {
        log(site, value, true);
        return value;
    }

    static Double value(int site, Double value) {
        log(site, value, true);
        return value;
    }

    static <T> T value(int site, T value) {
        log(site, value, true);
        return value;
    }

    /** For `x++` and `x--`, which give the old value. */
    static char stepped(int site, char old, int step) {
        log(site, (char) (old + step), true);
        return old;
    }

    static int stepped(int site, int old, int step) {
        log(site, old + step, true);
        return old;
    }

    static long stepped(int site, long old, int step) {
        log(site, old + step, true);
        return old;
    }

    static double stepped(int site, double old, int step) {
        log(site, old + step, true);
        return old;
    }

    static <T> T base(int site, T value) {
        log(site, value, false);
        return value;
    }

    /** Reports the object whose field a site assigns to, and gives that site. */
    static int within(int base, Object object, int site) {
        log(base, object, false);
        return site;
    }

    static boolean test(int site, boolean result) {
        return value(site, result);
    }

    static synchronized void mark(int site) {
        if (start()) {
            end(LINES.append(site));
        }
    }

    static synchronized int begin(int site) {
        if (start()) {
            end(LINES.append('(').append(site));
        }
        return site;
    }

    /** `halt` runs no hook, so every line from here on is written at once. */
    static int beginExit(int site) {
        batch = 0;
        return begin(site);
    }

    static synchronized void leave() {
        if (start()) {
            end(LINES.append('-'));
        }
    }

    private static boolean start() {
        if (!isShowing) {
            LINES.setLength(complete);
        }
        return !isShowing;
    }

    private static void end(StringBuilder lines) {
        complete = lines.append(++events < MAX_EVENTS ? "\n" : "\n!\n").length();
        if (complete > batch || events >= MAX_EVENTS) {
            flush();
        }
        if (events >= MAX_EVENTS) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** The driver calls this at the end of a run that shares its process. The probes are then silent. */
    static synchronized void close() throws java.io.IOException {
        flush();
        isShowing = true;
        FILE.close();
    }

    private static synchronized void flush() {
        try {
            FILE.write(LINES.substring(0, complete).getBytes("UTF-8"));
            complete = 0;
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static synchronized void log(int site, Object value, boolean showsObject) {
        if (!start()) {
            return;
        }
        LINES.append(site);
        boolean isObject = !(value == null || isScalar(value) || value instanceof Character || value instanceof String);
        if (isObject) {
            NUMBERS.putIfAbsent(value, NUMBERS.size() + 1);
            LINES.append(" #").append(NUMBERS.get(value).intValue());
        }
        if (showsObject || !isObject) {
            int start = LINES.append('\t').length();
            isShowing = true;
            try {
                show(value, 0);
            } catch (RuntimeException error) {
                LINES.setLength(start);
                LINES.append("null");
            } finally {
                isShowing = false;
            }
        }
        end(LINES);
    }

    private static boolean isScalar(Object value) {
        return value instanceof Number || value instanceof Boolean;
    }

    /** Adds a value, or else its size, and says whether it was the value. */
    private static boolean show(Object value, int depth) {
        int start = LINES.length();
        boolean fits = true;
        if (value == null || depth > MAX_DEPTH) {
            LINES.append("null");
        } else if (isScalar(value)) {
            boolean isFinite = value instanceof Boolean || Double.isFinite(((Number) value).doubleValue());
            LINES.append(isFinite ? value : "null");
        } else if (value instanceof char[] || value instanceof Character || value instanceof CharSequence) {
            showText(value instanceof char[] ? new String((char[]) value) : value.toString());
        } else if (value.getClass().isArray()) {
            fits = showItems(value, depth);
        } else if (value instanceof java.util.Queue || value instanceof java.util.Map) {
            showSize(value);
        } else if (value instanceof java.util.Collection) {
            java.util.Collection<?> items = (java.util.Collection<?>) value;
            fits = items.size() <= (value instanceof java.util.Set ? MAX_SET : MAX_VALUE) && showItems(items.toArray(), depth);
        } else if (value.getClass().getClassLoader() != null && !value.getClass().isSynthetic() || value.getClass().getName().equals("java.awt.Point")) {
            showFields(value, depth);
        } else {
            LINES.append("null");
        }
        if (fits && LINES.length() - start <= MAX_VALUE) {
            return true;
        }
        LINES.setLength(start);
        showSize(value);
        return false;
    }

    private static void showText(String text) {
        LINES.append('"');
        for (int index = 0; index < text.length() && index < MAX_VALUE; index++) {
            char letter = text.charAt(index);
            if (letter < ' ' || letter == '"' || letter == '\\') {
                LINES.append("\\u00").append(letter >> 4).append(Character.forDigit(letter & 15, 16));
            } else {
                LINES.append(letter);
            }
        }
        LINES.append('"');
    }

    private static boolean showItems(Object array, int depth) {
        int limit = LINES.append('[').length() + MAX_VALUE;
        for (int index = 0; index < java.lang.reflect.Array.getLength(array); index++) {
            LINES.append(index > 0 ? "," : "");
            if (!show(java.lang.reflect.Array.get(array, index), depth + 1) || LINES.length() > limit) {
                return false;
            }
        }
        LINES.append(']');
        return true;
    }

    private static void showSize(Object value) {
        LINES.append("{\"#\":[");
        if (value instanceof java.util.Collection) {
            LINES.append(((java.util.Collection<?>) value).size());
        } else if (value instanceof java.util.Map) {
            LINES.append(((java.util.Map<?, ?>) value).size());
        } else if (value instanceof CharSequence) {
            LINES.append(((CharSequence) value).length());
        }
        Object part = value;
        for (int depth = 0; depth < MAX_DEPTH && part != null && part.getClass().isArray(); depth++) {
            int length = java.lang.reflect.Array.getLength(part);
            LINES.append(depth > 0 ? "," : "").append(length);
            part = length > 0 ? java.lang.reflect.Array.get(part, 0) : null;
        }
        LINES.append("]}");
    }

    private static void showFields(Object value, int depth) {
        java.util.List<java.lang.reflect.Field> fields = fieldsOf(value.getClass());
        if (fields.isEmpty() && value instanceof Enum) {
            LINES.append(((Enum<?>) value).ordinal());
            return;
        }
        String separator = "";
        LINES.append('{');
        for (java.lang.reflect.Field field : fields) {
            LINES.append(separator).append('"').append(field.getName()).append("\":");
            try {
                show(field.get(value), depth + 1);
            } catch (IllegalAccessException hidden) {
                LINES.append("null");
            }
            separator = ",";
        }
        LINES.append('}');
    }

    private static java.util.List<java.lang.reflect.Field> fieldsOf(Class<?> type) {
        java.util.List<java.lang.reflect.Field> fields = FIELDS.get(type);
        if (fields == null) {
            Class<?> parent = type.getSuperclass();
            fields = new java.util.ArrayList<>();
            if (parent != null && parent.getClassLoader() != null) {
                fields.addAll(fieldsOf(parent));
            }
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                boolean isOwn = !field.isSynthetic() && !field.getName().startsWith("tiltcart");
                // A link to a parent would drag the whole path along.
                if (isOwn && !java.lang.reflect.Modifier.isStatic(field.getModifiers()) && field.getType() != type) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
            FIELDS.put(type, fields);
        }
        return fields;
    }
}
