import java.util.*;

class Main {
    static class Node { int row; Node next; }
    static class Broken { static int size = 1 / new Node().row; }
    static class Lost extends Exception { Lost(String why) { super(why); } }
    interface Step { Object take() throws Exception; }

    static void named(Step step) { try { System.out.println(step.take()); } catch (Throwable error) { System.out.println(error.getClass().getName()); } }
    static void told(Step step) { try { System.out.println(step.take()); } catch (Throwable error) { System.out.println(error); } }

    public static void main(String[] words) {
        int[][] grid = new int[2][];
        Map<String, Integer> costs = new HashMap<>();
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        told(() -> grid[2]);
        told(() -> grid[-1] = null);
        told(() -> new int[1][-2]);
        told(() -> 1L % list.indexOf(1));
        told(() -> list.get(3));
        told(() -> new LinkedList<>(list).get(-1));
        told(() -> Integer.parseInt("3 5"));
        told(() -> Integer.parseInt("2147483648"));
        told(() -> Integer.parseInt("-2147483648"));
        told(() -> new StringTokenizer(" ").nextToken());
        told(() -> new Scanner("#").nextInt());
        told(() -> new Scanner("").nextLine());
        told(() -> new LinkedList<>().remove());
        told(() -> new ArrayDeque<>().getLast());
        told(() -> new PriorityQueue<>().element());
        told(() -> new Stack<>().pop());
        told(() -> list.stream().filter(own -> own > 5).findFirst().get());
        told(() -> { throw new Lost("no way"); });
        told(() -> { Arrays.fill(grid, 0); return 0; });
        told(() -> { Object[] rows = grid; return rows[0] = "a"; });
        told(() -> Arrays.asList(1).add(2));
        told(() -> List.of(1).set(0, 2));
        told(() -> { for (int own : list) list.add(own); return 0; });
        told(() -> { for (int own : list) if (own == 3) list.remove(0); return list; });
        told(() -> { costs.put("a", 1); costs.put("b", 1); for (String own : costs.keySet()) costs.remove(own); return 0; });
        named(() -> grid[0][0]);
        named(() -> new Node().next.row++);
        named(() -> costs.get("none") + 1);
        named(() -> { int own = new LinkedList<Integer>().poll(); return own; });
        named(() -> new ArrayDeque<>().add(null));
        named(() -> "ab".charAt(2));
        named(() -> "ab".substring(2, 1));
        named(() -> new StringBuilder().deleteCharAt(0));
        named(() -> new PriorityQueue<>().add(new Node()));
        named(() -> new TreeSet<>().add(new Node()));
        named(() -> (String[]) list.toArray());
        named(() -> (long) (Object) 1);
        named(() -> Broken.size);
        named(() -> { switch ((String) null) { default: return 0; } });
    }
}
