// The interfaces of the collections. What they can all do alike is written here once, as defaults.
package java.util;

public interface Iterator<E> {
    boolean hasNext();
    E next();
    default void remove() { throw new UnsupportedOperationException("remove"); }
}

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean add(E item);
    void clear();

    default boolean remove(Object item) {
        for (Iterator<E> all = iterator(); all.hasNext();) {
            if (Objects.equals(item, all.next())) {
                all.remove();
                return true;
            }
        }
        return false;
    }

    default boolean removeIf(Predicate<? super E> test) {
        int before = size();
        for (Iterator<E> all = iterator(); all.hasNext();) {
            if (test.test(all.next())) all.remove();
        }
        return size() != before;
    }

    default boolean addAll(Collection<? extends E> items) {
        int before = size();
        for (Object item : items.toArray()) add((E) item);
        return size() != before;
    }

    default <T> T[] toArray(T[] room) {
        T[] array = room.length < size() ? Script.arrayLike(room, size()) : room;
        int at = 0;
        for (E item : this) {
            Script.checkStore(array, item);
            array[at++] = (T) item;
        }
        if (at < array.length) array[at] = null;
        return array;
    }

    default boolean contains(Object wanted) {
        for (E item : this) {
            if (Objects.equals(wanted, item)) return true;
        }
        return false;
    }

    default boolean isEmpty() { return size() == 0; }
    default boolean containsAll(Collection<?> items) { return items.stream().allMatch(item -> contains(item)); }
    default boolean removeAll(Collection<?> items) { return removeIf(item -> items.contains(item)); }
    default boolean retainAll(Collection<?> items) { return removeIf(item -> !items.contains(item)); }
    default Object[] toArray() { return toArray(new Object[size()]); }
    default <T> T[] toArray(IntFunction<T[]> make) { return toArray(make.apply(0)); }
    default Stream<E> stream() { return new Stream<E>(this); }
}

public interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E... items) { return new FixedSet<E>(items); }
}

public interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E item);
    void add(int index, E item);
    E remove(int index);
    int indexOf(Object item);
    int lastIndexOf(Object item);
    void sort(Comparator<? super E> order);

    static <E> List<E> of(E... items) {
        for (E item : items) Objects.requireNonNull(item);
        return new FixedList<E>(items.clone(), false);
    }

    static <E> List<E> copyOf(Collection<? extends E> items) { return of((E[]) items.toArray()); }
}

public interface Queue<E> extends Collection<E> {
    E poll();
    E peek();
    default boolean offer(E item) { return add(item); }
    default E remove() { element(); return poll(); }
    default E element() { if (isEmpty()) throw new NoSuchElementException(); return peek(); }
}

public interface Deque<E> extends Queue<E> {
    void addFirst(E item);
    E pollLast();
    E peekLast();
    default void addLast(E item) { add(item); }
    default void push(E item) { addFirst(item); }
    default boolean offerFirst(E item) { addFirst(item); return true; }
    default boolean offerLast(E item) { return add(item); }
    default E pollFirst() { return poll(); }
    default E peekFirst() { return peek(); }
    default E pop() { return remove(); }
    default E removeFirst() { return remove(); }
    default E removeLast() { element(); return pollLast(); }
    default E getFirst() { return element(); }
    default E getLast() { element(); return peekLast(); }
}

abstract class Items<E> implements Collection<E> {
    public String toString() {
        StringJoiner all = new StringJoiner(", ", "[", "]");
        for (E item : this) all.add(item == this ? "(this Collection)" : String.valueOf(item));
        return all.toString();
    }
}

abstract class UniqueItems<E> extends Items<E> implements Set<E> {
    public boolean equals(Object other) { return other instanceof Set<?> own && own.size() == size() && containsAll(own); }
    public int hashCode() { return stream().mapToInt(item -> Objects.hashCode(item)).sum(); }
}

/** The JDK gives its items in another order on each run, so any order is right. */
final class FixedSet<E> extends UniqueItems<E> {
    final List<E> items;

    FixedSet(E[] items) {
        this.items = List.of(items);
        if (new HashSet<E>(this.items).size() < items.length) throw new IllegalArgumentException("duplicate element");
    }

    public int size() { return items.size(); }
    public Iterator<E> iterator() { return items.iterator(); }
    public boolean add(E item) { return items.add(item); }
    public void clear() { items.clear(); }
}
