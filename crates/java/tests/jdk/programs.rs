//! Whole programs behave as on the JDK, or end with a limit of the page's.

use crate::{assert_same, has_tools, here};

macro_rules! same {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            if has_tools() {
                assert_same(include_str!(concat!("../programs/", stringify!($name), ".java")));
            }
        }
    )*};
}

same! { classes collections control failures functions text }

fn ending(body: &str) -> (String, String) {
    let text = format!(
        "import java.util.*;\nclass Main {{\nstatic int f(int[] a) {{ return a[1] + f(a); }}\npublic static void main(String[] words) {{\n{body}\n}} }}"
    );
    let run = here(&text, &[""]).remove(0);
    (
        run["ending"].to_string(),
        format!("{}{}", run["printed"].as_str().unwrap(), run["errors"].as_str().unwrap()),
    )
}

#[test]
fn a_run_ends_with_its_status_and_the_users_own_lines() {
    if !has_tools() {
        return;
    }
    for (body, status, said) in [
        (
            "f(new int[1]);",
            "1",
            "java.lang.ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1\n\tat Main.f(Main.java:3)\n\tat Main.main(Main.java:5)\n",
        ),
        (
            "int[] a = null; int b = 1 +\na[0];",
            "1",
            "java.lang.NullPointerException\n\tat Main.main(Main.java:5)\n",
        ),
        (
            "try { new ArrayDeque<>()\n.pop(); } finally {\nSystem.gc(); }",
            "1",
            "java.util.NoSuchElementException\n\tat Main.main(Main.java:6)\n",
        ),
        (
            "try { System.exit(3); } catch (Throwable e) { System.out.print(1); } finally { System.out.print(2); }",
            "3",
            "",
        ),
        ("new java.io.PrintWriter(System.out).println(1);", "0", ""),
        (
            "System.out.printf(\"%e\", 1.0);",
            "\"feature\"",
            "String.format(\"%e\")\n\tat Main.main(Main.java:5)\n",
        ),
        ("for (List<long[]> all = new ArrayList<>();;) all.add(new long[500]);", "\"memory\"", ""),
    ] {
        assert_eq!(ending(body), (status.into(), said.into()), "{body}");
    }
    assert_eq!(ending("try { f(new int[2]); } catch (Throwable e) {}").0, "\"stack\"");
}
