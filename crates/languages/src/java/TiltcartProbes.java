// What the probes in a traced Java program call. The format is in docs/drivers.md.
// It is added to the end of the program's file, so it can have no imports.
final class TiltcartProbes {
    private static final int MAX_VALUE = 2222;
    private static final int MAX_DEPTH = 4;
    private static int eventsLeft = 11111;
    private static final java.util.Map<Object, String> LATEST = new java.util.HashMap<>();
    private static final java.util.Set<Object> TOO_LARGE = new java.util.HashSet<>();
    private static java.io.OutputStream file;

    private TiltcartProbes() {}

    /** Each variable is given as its number and then its value. */
    static boolean at(int site, Object... variables) {
        if (eventsLeft > 0) {
            StringBuilder event = new StringBuilder().append(site);
            for (int index = 0; index < variables.length; index += 2) {
                addChange(event, variables[index], variables[index + 1]);
            }
            eventsLeft--;
            write(event);
        }
        return true;
    }

    static boolean outcome(int site, boolean value) {
        if (eventsLeft > 0) {
            eventsLeft--;
            write(new StringBuilder().append(site).append(value ? "+" : ""));
        }
        return value;
    }

    static <T> T put(int site, int variable, T value) {
        at(site, variable, value);
        return value;
    }

    static void leave() {
        if (eventsLeft > 0) {
            write(new StringBuilder("-"));
        }
    }

    private static void write(StringBuilder event) {
        try {
            if (file == null) {
                file = new java.io.FileOutputStream("tiltcart-trace.txt");
            }
            file.write(event.append('\n').toString().getBytes("UTF-8"));
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static void addChange(StringBuilder event, Object variable, Object value) {
        StringBuilder text = new StringBuilder();
        if (!TOO_LARGE.contains(variable)) {
            show(text, value, 0);
        }
        if (text.length() == 0 || text.length() > MAX_VALUE) {
            TOO_LARGE.add(variable);
            text.setLength(0);
            showSize(text, value);
        }
        if (!text.toString().equals(LATEST.put(variable, text.toString()))) {
            event.append('\t').append(variable).append(' ').append(text);
        }
    }

    private static void showSize(StringBuilder text, Object value) {
        java.util.List<Integer> lengths = new java.util.ArrayList<>();
        if (value instanceof java.util.Collection) {
            lengths.add(((java.util.Collection<?>) value).size());
        }
        for (Object part = value; part != null && part.getClass().isArray();) {
            int length = java.lang.reflect.Array.getLength(part);
            lengths.add(length);
            part = length > 0 ? java.lang.reflect.Array.get(part, 0) : null;
        }
        text.append("{\"#\":").append(lengths).append('}');
    }

    private static void show(StringBuilder text, Object value, int depth) {
        if (value == null || depth > MAX_DEPTH || text.length() > MAX_VALUE) {
            text.append("null");
        } else if (value instanceof Number || value instanceof Boolean) {
            text.append(value);
        } else if (value instanceof char[] || value instanceof Character || value instanceof CharSequence) {
            String letters = value instanceof char[] ? new String((char[]) value) : value.toString();
            text.append('"').append(letters.replace('"', '?').replace('\\', '?').replace('\0', ' ').replace('\n', ' ').replace('\t', ' ')).append('"');
        } else if (value.getClass().isArray()) {
            text.append('[');
            for (int index = 0; index < java.lang.reflect.Array.getLength(value) && text.length() <= MAX_VALUE; index++) {
                show(text.append(index > 0 ? "," : ""), java.lang.reflect.Array.get(value, index), depth + 1);
            }
            text.append(']');
        } else if (value instanceof java.util.List && !(value instanceof java.util.Queue)) {
            show(text, ((java.util.List<?>) value).toArray(), depth);
        } else if (value instanceof java.util.Collection) {
            showSize(text, value);
        } else if (value.getClass().getClassLoader() != null || value.getClass().getName().equals("java.awt.Point")) {
            showFields(text, value, depth);
        } else {
            text.append("null");
        }
    }

    private static void showFields(StringBuilder text, Object value, int depth) {
        String separator = "";
        text.append('{');
        for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
            // A link to a parent would drag the whole path along.
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || field.getType() == value.getClass()) {
                continue;
            }
            try {
                field.setAccessible(true);
                Object part = field.get(value);
                show(text.append(separator).append('"').append(field.getName()).append("\":"), part, depth + 1);
                separator = ",";
            } catch (IllegalAccessException | RuntimeException hidden) {
                // A field that cannot be read is left out.
            }
        }
        text.append('}');
    }
}
