// Objects, Collections, Optional and BitSet.
package java.util;

public final class Objects {
    public static boolean equals(Object one, Object other) { return one == other || one != null && one.equals(other); }
    public static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static String toString(Object value) { return String.valueOf(value); }
    public static boolean isNull(Object value) { return value == null; }
    public static boolean nonNull(Object value) { return value != null; }
    public static <T> T requireNonNull(T value) { if (value == null) throw new NullPointerException(); return value; }
    public static <T> T requireNonNull(T value, String message) { if (value == null) throw new NullPointerException(message); return value; }

    public static boolean deepEquals(Object one, Object other) {
        boolean areAlike = one instanceof Object[] ? other instanceof Object[] : Arrays.isArray(one) && other != null && one.getClass() == other.getClass();
        return areAlike ? Arrays.same(one, other, true) : equals(one, other);
    }
}

public class Collections {
    static <T> Comparator<T> orNatural(Comparator<T> order) { return order != null ? order : (one, other) -> ((Comparable<T>) one).compareTo(other); }

    public static <T> T min(Collection<? extends T> items, Comparator<? super T> order) {
        Iterator<? extends T> all = items.iterator();
        T least = all.next();
        while (all.hasNext()) {
            T item = all.next();
            if (orNatural(order).compare(item, least) < 0) least = item;
        }
        return least;
    }

    public static <T> T max(Collection<? extends T> items, Comparator<? super T> order) { return min(items, (T one, T other) -> -Integer.signum(orNatural(order).compare(one, other))); }
    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> items) { return min(items, null); }
    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> items) { return max(items, null); }
    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static <T> Comparator<T> reverseOrder() { return reverseOrder(null); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return orNatural(order).reversed(); }
    public static void swap(List<?> list, int one, int other) { List<Object> own = (List<Object>) list; own.set(one, own.set(other, own.get(one))); }
    public static void reverse(List<?> list) { for (int at = 0; at < list.size() / 2; at++) swap(list, at, list.size() - 1 - at); }
    public static <T> void fill(List<? super T> list, T item) { for (int at = 0; at < list.size(); at++) list.set(at, item); }
    public static int frequency(Collection<?> items, Object wanted) { return (int) items.stream().filter(item -> Objects.equals(wanted, item)).count(); }
    public static <T> boolean addAll(Collection<? super T> collection, T... items) { return collection.addAll(Arrays.asList(items)); }
    public static <T> List<T> emptyList() { return List.of(); }
    public static <T> Set<T> emptySet() { return Set.of(); }
    public static <K, V> Map<K, V> emptyMap() { return Map.of(); }
    public static <T> Set<T> singleton(T item) { return Set.of(item); }
    public static <T> List<T> unmodifiableList(List<? extends T> list) { return new ListView<T>((List<T>) list); }
    public static <T> List<T> singletonList(T item) { return nCopies(1, item); }

    public static <T> List<T> nCopies(int count, T item) {
        Object[] items = new Object[count];
        Arrays.fill(items, item);
        return new FixedList<T>((T[]) items, false);
    }
}

public final class Optional<T> {
    final T value;

    Optional(T value) { this.value = value; }
    public static <T> Optional<T> empty() { return ofNullable(null); }
    public static <T> Optional<T> of(T value) { return ofNullable(Objects.requireNonNull(value)); }
    public static <T> Optional<T> ofNullable(T value) { return new Optional<T>(value); }
    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public T get() { if (isEmpty()) throw new NoSuchElementException("No value present"); return value; }
    public T orElse(T other) { return isEmpty() ? other : value; }
    public T orElseGet(Supplier<? extends T> other) { return isEmpty() ? other.get() : value; }
    public T orElseThrow() { return get(); }
    public <X extends Throwable> T orElseThrow(Supplier<? extends X> error) throws X { if (isEmpty()) throw error.get(); return value; }
    public void ifPresent(Consumer<? super T> action) { if (isPresent()) action.accept(value); }
    public Optional<T> filter(Predicate<? super T> test) { return isEmpty() || test.test(value) ? this : empty(); }
    public <U> Optional<U> map(Function<? super T, ? extends U> change) { return new Optional<U>(isEmpty() ? null : change.apply(value)); }
    public boolean equals(Object other) { return other instanceof Optional<?> own && Objects.equals(value, own.value); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return isEmpty() ? "Optional.empty" : "Optional[" + value + "]"; }
}

public final class OptionalInt {
    final Optional<Integer> boxed;

    OptionalInt(Optional<Integer> boxed) { this.boxed = boxed; }
    public static OptionalInt empty() { return new OptionalInt(Optional.empty()); }
    public static OptionalInt of(int value) { return new OptionalInt(Optional.of(value)); }
    public boolean isPresent() { return boxed.isPresent(); }
    public boolean isEmpty() { return boxed.isEmpty(); }
    public int getAsInt() { return boxed.get(); }
    public int orElse(int other) { return boxed.orElse(other); }
    public int orElseThrow() { return boxed.get(); }
    public <X extends Throwable> int orElseThrow(Supplier<? extends X> error) throws X { if (isEmpty()) throw error.get(); return boxed.get(); }
    public void ifPresent(IntConsumer action) { if (isPresent()) action.accept(getAsInt()); }
    public String toString() { return boxed.toString().replace("Optional", "OptionalInt"); }
}

public class BitSet implements Cloneable, Serializable {
    boolean[] bits = {};

    public BitSet() {}
    public BitSet(int size) {}

    public boolean get(int index) {
        if (index < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + index);
        return index < bits.length && bits[index];
    }

    public void set(int index, boolean value) {
        if (get(index) == value) return;
        if (index >= bits.length) bits = Arrays.copyOf(bits, 2 * index + 1);
        bits[index] = value;
    }

    public int hashCode() {
        long hash = 1234;
        for (int word = 0; 64 * word < bits.length; word++) {
            long value = 0;
            for (int bit = 0; bit < 64; bit++) value |= get(64 * word + bit) ? 1L << bit : 0;
            hash ^= value * (word + 1);
        }
        return Long.hashCode(hash);
    }

    public void set(int index) { set(index, true); }
    public void clear(int index) { set(index, false); }
    public void clear() { bits = new boolean[0]; }
    public void flip(int index) { set(index, !get(index)); }
    public IntStream stream() { return IntStream.range(0, bits.length).filter(index -> bits[index]); }
    public int cardinality() { return (int) stream().count(); }
    public Object clone() { BitSet copy = new BitSet(); copy.bits = bits.clone(); return copy; }
    public boolean equals(Object other) { return other instanceof BitSet own && toString().equals(own.toString()); }
    public String toString() { return stream().mapToObj(index -> "" + index).collect(Collectors.joining(", ", "{", "}")); }
}

package java.util.concurrent.atomic;

public class AtomicInteger {
    int value;

    public AtomicInteger() {}
    public AtomicInteger(int value) { this.value = value; }
    public final int get() { return value; }
    public final void set(int value) { this.value = value; }
    public final int addAndGet(int more) { return value += more; }
    public final int incrementAndGet() { return ++value; }
    public final int decrementAndGet() { return --value; }
    public final int getAndIncrement() { return value++; }
    public final int updateAndGet(IntUnaryOperator next) { return value = next.applyAsInt(value); }
    public int intValue() { return value; }
    public String toString() { return "" + value; }
}
