// Prints what the JDK has: for each package named, its classes, and for each class, its members.
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class Declarations {
    private Declarations() {}

    public static void main(String[] names) throws Exception {
        for (String name : names) {
            Set<String> found = new TreeSet<>();
            if (name.equals(name.toLowerCase())) {
                addClasses(name, found);
            } else {
                addMembers(Class.forName(name), true, found);
            }
            System.out.println(String.join(" ", found));
        }
    }

    private static boolean isShown(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static void addClasses(String name, Set<String> found) throws Exception {
        String module = name.startsWith("java.awt") ? "java.desktop" : "java.base";
        Path folder = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("modules", module, name.replace('.', '/'));
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.collect(Collectors.toList())) {
                String own = file.getFileName().toString().replace(".class", "");
                if (own.matches("[A-Z]\\w*") && isShown(Class.forName(name + "." + own, false, null).getModifiers())) {
                    found.add(own);
                }
            }
        }
    }

    private static void addMembers(Class<?> type, boolean isOwn, Set<String> found) {
        Member[] constructors = isOwn ? type.getDeclaredConstructors() : new Member[0];
        for (Member[] members : new Member[][] {constructors, type.getDeclaredMethods(), type.getDeclaredFields()}) {
            for (Member member : members) {
                boolean isInherited = isOwn || !(type.isInterface() && Modifier.isStatic(member.getModifiers()) && member instanceof Executable);
                if (isShown(member.getModifiers()) && isInherited) {
                    found.add(describe(member));
                }
            }
        }
        Arrays.stream(type.getDeclaredClasses()).filter(own -> isShown(own.getModifiers())).forEach(own -> found.add(own.getSimpleName()));
        Arrays.stream(type.getInterfaces()).forEach(own -> addMembers(own, false, found));
        if (type != Object.class) {
            addMembers(type.getSuperclass() == null ? Object.class : type.getSuperclass(), false, found);
        }
    }

    private static String describe(Member member) {
        if (!(member instanceof Executable)) {
            return member.getName();
        }
        Stream<String> parameters = Arrays.stream(((Executable) member).getParameterTypes()).map(Class::getSimpleName);
        return (member.getName().contains(".") ? "<init>" : member.getName()) + parameters.collect(Collectors.joining(",", "(", ")"));
    }
}
