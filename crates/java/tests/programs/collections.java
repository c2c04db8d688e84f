import java.util.*;

class Main {
    static int seed = 1;

    static int next(int end) { seed = seed * 1103515245 + 12345; return (seed >>> 8) % end; }
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void churn(Map<Object, Integer> map, int keys) {
        for (int turn = 0; turn < 300; turn++) {
            int number = next(keys);
            Object key = map instanceof TreeMap || keys % 3 == 0 ? (Object) (number * 4 - 50) : keys % 3 == 1 ? number + "," + next(3) : List.of(number, next(2));
            switch (next(8)) {
                case 0 -> map.remove(key);
                case 1 -> map.merge(key, 1, Integer::sum);
                case 2 -> map.computeIfAbsent(key, own -> number);
                case 3 -> map.putIfAbsent(key, turn);
                default -> map.put(key, map.getOrDefault(key, 0) + 1);
            }
            if (turn % 12 == 0) show(map, map.hashCode());
        }
        map.values().removeIf(own -> own % 2 == 0);
        for (Map.Entry<Object, Integer> pair : map.entrySet()) pair.setValue(pair.getValue() + 1);
        show(map.keySet(), map.equals(new HashMap<>(map)));
    }

    static void churn(Deque<Integer> queue) {
        for (int turn = 0; turn < 200; turn++) {
            switch (next(7)) {
                case 0 -> show(queue.pollFirst(), queue.peekLast());
                case 1 -> show(queue.pollLast(), queue.peek());
                case 2 -> queue.push(turn);
                case 3 -> show(queue.remove((Object) (turn - 3)), queue.contains(turn - 2), queue);
                default -> queue.offer(turn);
            }
        }
    }

    public static void main(String[] words) {
        for (int keys = 20; keys < 70; keys += 7) {
            churn(new HashMap<>(), keys);
            churn(new HashMap<>(keys % 5), keys);
        }
        churn(new LinkedHashMap<>(), 40);
        churn(new TreeMap<>(), 40);
        churn(new ArrayDeque<>());
        churn(new LinkedList<>());
        for (Comparator<int[]> order : List.<Comparator<int[]>>of((a, b) -> a[0] - b[0], (a, b) -> a[0] > b[0] ? 1 : -1, (a, b) -> a[0] >= b[0] ? 1 : -1)) {
            PriorityQueue<int[]> heap = new PriorityQueue<>(order);
            List<int[]> list = new ArrayList<>();
            for (int turn = 0; turn < 150; turn++) {
                if (next(3) == 0) show((Object) heap.poll());
                else heap.add(new int[] {next(5), turn});
                if (turn % 20 == 19) show(heap.remove(heap.toArray()[heap.size() / 2]), heap.toArray());
                if (turn < 31) list.add(next(list.size() + 1), new int[] {next(4), turn});
                if (turn < 31) { List<int[]> copy = new ArrayList<>(list); copy.sort(order); show(copy.toArray()); }
            }
        }
        List<Integer> numbers = new ArrayList<>();
        for (int turn = 0; turn < 100; turn++) numbers.add(next(1000));
        show(new PriorityQueue<>(numbers), new HashSet<>(numbers), new TreeSet<>(numbers).floor(500), Collections.max(numbers));
        numbers.sort(Comparator.comparing((Integer own) -> own % 7).reversed());
        numbers.remove(1);
        numbers.remove(numbers.get(5));
        Collections.reverse(numbers);
        show(numbers, numbers.indexOf(numbers.get(9)), numbers.hashCode());
        List<Integer> view = Collections.unmodifiableList(numbers);
        Queue<Integer> shared = new java.util.concurrent.LinkedBlockingQueue<>();
        shared.addAll(new LinkedList<>(Collections.singleton(new java.util.concurrent.atomic.AtomicInteger(4).updateAndGet(own -> own * 2))));
        numbers.add(shared.poll());
        show(view, view.equals(numbers), shared.poll(), Collections.emptyMap(), Math.toIntExact(7L));
        Stack<Character> stack = new Stack<>();
        stack.push('U');
        stack.add('D');
        show(stack.toString(), stack.pop(), stack.peek(), stack.empty());
        int[][] grid = {{3, 1, 2}, {}}, shallow = grid.clone();
        int[] copy = Arrays.copyOf(grid[0], 4);
        Arrays.sort(shallow[0]);
        System.arraycopy(copy, 0, copy, 1, 3);
        show(grid, copy, Arrays.copyOfRange(copy, 2, 6), Arrays.deepHashCode(grid), Arrays.equals(grid, shallow), grid.equals(shallow), new long[2][1], new boolean[1][]);
        Set<int[]> marks = new HashSet<>(List.of(copy, grid[0]));
        BitSet bits = new BitSet();
        bits.set(70);
        show(marks.contains(copy.clone()), marks.contains(copy), Objects.hash(1, 'a', 2L, true, null, "b"), bits, bits.hashCode(), bits.get(3));
    }
}
