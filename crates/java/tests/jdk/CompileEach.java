// Tells of each file by itself whether javac takes it, without a JVM's start for each.
import java.io.OutputStream;
import javax.tools.ToolProvider;

final class CompileEach {
    private CompileEach() {}

    public static void main(String[] files) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        for (String file : files) {
            int status = ToolProvider.getSystemJavaCompiler().run(null, nowhere, nowhere, "-proc:none", "-encoding", "UTF-8", "-d", "classes", file);
            System.out.println(status == 0 ? "taken" : "refused");
        }
    }
}
