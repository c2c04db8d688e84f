import java.io.*;
import java.util.*;

class Main {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] words) throws IOException {
        String 줄 = "#.R.#", part = 줄.split("")[0], none = null;
        show(part == "#", part.equals("#"), 줄.trim() == 줄, 줄.substring(0) == 줄, ("#" + ".R.#") == 줄, (part + ".R.#") == 줄, part.intern() == "#");
        show(줄.split("\\."), " a  b ".split(" "), " a  b ".split("\\s+"), "".split(""), "a.b".split("."), "a|b".split("|"), "a,b".split("[,;]"));
        show(줄.hashCode(), 줄.compareTo("#B"), 줄.indexOf('R'), 줄.lastIndexOf("."), 줄.replace('.', '_'), 줄.replaceAll("[RB]", "."), 줄.matches("#.*#"), 줄.toLowerCase(), 줄.endsWith("##.R.#"));
        show('a' + 1 + "b" + 'a' + 1, (char) ('a' + 1), "" + none + 1L + 2.0 + 1e7 + 1e-4f + 0.1f + -0.0 + 100f / 3 + 1 / 0.0, "\t\u0041\101\"한", String.valueOf(new char[] {'a'}));
        show(String.format("%d|%3d|%-3s|%03d|%c|%.2f|%6.1f|%b|%%%n", 1L, 2, "a", -4, 'x', 1.005, -0.25, true), String.join("-", List.of("a", "b")), "ab".repeat(2));
        show(Integer.toBinaryString(-5), Long.toHexString(-1L << 7), Integer.toString(-35, 36), Integer.bitCount(-1), Long.numberOfTrailingZeros(0), Integer.parseInt("+101", 2));
        StringBuilder path = new StringBuilder("UD").append(1).append('L').append(2L).append(new char[] {'R'}).append(none).insert(0, 'x');
        path.deleteCharAt(path.length() - 1).reverse().setCharAt(0, '!');
        path.setLength(7);
        char[] letters = {'a', 'b', 'c'};
        줄.getChars(1, 3, letters, 1);
        show(String.valueOf(letters, 1, 2), new String(new ByteArrayInputStream(줄.getBytes()).readAllBytes()));
        none += 'c';
        show(path, path.indexOf("R"), path.equals(new StringBuilder(path)), none);
        System.setIn(new ByteArrayInputStream("3 4\n#..\n\n-5 x\n".getBytes()));
        Scanner scanner = new Scanner(System.in);
        show(scanner.nextInt(), scanner.nextLong(), scanner.nextLine(), scanner.next(), scanner.hasNextInt(), scanner.nextInt(), scanner.hasNextInt(), scanner.nextLine(), scanner.hasNextLine());
        System.setIn(new ByteArrayInputStream("3 4\nab\nlast".getBytes()));
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in, java.nio.charset.StandardCharsets.UTF_8));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        show(tokens.countTokens(), tokens.nextToken(), tokens.hasMoreTokens(), new BufferedReader(new InputStreamReader(System.in)).readLine(), reader.read(), reader.readLine(), reader.readLine(), reader.readLine());
        StreamTokenizer numbers = new StreamTokenizer(new StringReader("12 #ab3\n"));
        show(numbers.nextToken(), numbers.nval, numbers.nextToken(), numbers.nextToken(), numbers.sval, numbers.nextToken());
        BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out));
        writer.write(65);
        writer.append("b").write(66 + "\n");
        System.out.println(new char[] {'f', 'i', 'r', 's', 't'});
        writer.flush();
        writer.write("never flushed");
    }
}
