import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class Main {
    static class Node {
        final int cost; final String name;
        Node(int cost) { this.cost = cost; name = "n" + cost % 3; }
        int cost() { return cost; }
        String name() { return name; }
        public String toString() { return name + ":" + cost; }
    }

    int base = 10;

    static <T> T kept(int site, T value) { return value; }
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }
    int plus(int more) { return base + more; }

    void run() {
        List<Node> nodes = IntStream.of(5, 3, 8, 1, 9).mapToObj(Node::new).collect(Collectors.toList());
        nodes.sort(Comparator.comparing(Node::name).thenComparingInt(own -> -own.cost));
        show(nodes, nodes.stream().max(Comparator.comparingInt(Node::cost)).map(own -> own.name).orElse("none"));
        Queue<int[]> heap = kept(1, new PriorityQueue<>(kept(2, Comparator.comparingInt(own -> own[1]))));
        Queue<Node> other = new PriorityQueue<>(new Comparator<>() { public int compare(Node one, Node two) { return plus(two.cost) - plus(one.cost); } });
        heap.addAll(List.of(new int[] {1, 5}, new int[] {2, 4}));
        other.addAll(nodes);
        show(heap.poll(), other.poll(), new PriorityQueue<Integer>(Collections.reverseOrder()) {{ add(1); add(base); }}.peek());
        char[][] grid = Stream.of("#R", "B.").map(String::toCharArray).toArray(char[][]::new);
        char[][] copy = Arrays.stream(grid).map(char[]::clone).toArray(char[][]::new);
        copy[0][0] = '.';
        int[][] numbers = Arrays.stream(new String[] {"1 2", "3 4"}).map(row -> Arrays.stream(row.split(" ")).mapToInt(Integer::parseInt).toArray()).toArray(int[][]::new);
        Arrays.stream(numbers).forEach(row -> Arrays.fill(row, 0, 1, 7));
        show(grid, copy, numbers, Arrays.stream(numbers).flatMapToInt(Arrays::stream).filter(own -> own > 2).min().getAsInt(), "102".chars().map(Character::getNumericValue).sum());
        show(nodes.stream().collect(Collectors.groupingBy(Node::name)), nodes.stream().map(Node::name).distinct().sorted().collect(Collectors.joining("/")));
        show(nodes.stream().collect(Collectors.toMap(own -> own.cost, Function.identity())), nodes.stream().map(Node::cost).collect(Collectors.toCollection(ArrayDeque::new)).peekLast());
        show(Stream.iterate(1, own -> own * 2).filter(own -> { System.out.print(own); return own > 2; }).limit(2).toList(), IntStream.rangeClosed(1, 4).boxed().reduce(0, Integer::sum));
        IntUnaryOperator bound = this::plus;
        BiFunction<Main, Integer, Integer> unbound = Main::plus;
        Supplier<List<String>> fresh = ArrayList::new;
        Function<Integer, Function<Integer, Long>> curried = one -> two -> (long) one * two;
        Predicate<String> isEmpty = String::isEmpty;
        base = 20;
        show(bound.applyAsInt(1), unbound.apply(this, 2), fresh.get(), curried.apply(1 << 30).apply(8), isEmpty.negate().test(""));
        Map<Integer, List<Node>> byCost = new TreeMap<>();
        nodes.forEach(own -> byCost.computeIfAbsent(own.cost / 4, key -> new ArrayList<>()).add(own));
        byCost.entrySet().stream().sorted(Map.Entry.comparingByKey()).map(Map.Entry::getValue).forEach(System.out::println);
    }

    public static void main(String[] words) { new Main().run(); }
}
