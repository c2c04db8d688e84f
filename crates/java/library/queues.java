// The queues that are not lists.
package java.util;

public class ArrayDeque<E> extends Ring<E> implements Deque<E>, Cloneable, Serializable {
    public ArrayDeque() {}
    public ArrayDeque(int capacity) {}
    public ArrayDeque(Collection<? extends E> items) { addAll(items); }

    /** The JDK notices such a change only by chance. */
    void interrupt() { throw Script.lacks("ArrayDeque, changed within a loop over it".text); }
    boolean goesOn(int index) { return index < size; }
    public ArrayDeque<E> clone() { return new ArrayDeque<E>(this); }
    public boolean add(E item) { insert(size, Objects.requireNonNull(item)); return true; }
    public void addFirst(E item) { insert(0, Objects.requireNonNull(item)); }
    public E peek() { return atOrNull(0); }
    public E peekLast() { return atOrNull(size - 1); }
    public E poll() { return size == 0 ? null : take(0); }
    public E pollLast() { return size == 0 ? null : take(size - 1); }
}

/** A binary heap, which breaks ties as the JDK's does: an item stays where it is if it may, and the left child wins. */
public class PriorityQueue<E> extends Items<E> implements Queue<E>, Serializable {
    final ArrayList<E> heap = new ArrayList<>();
    final Comparator<? super E> given, order;

    public PriorityQueue() { this(1, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> order) { this(1, order); }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        given = order;
        this.order = Collections.orNatural(order);
    }

    public PriorityQueue(Collection<? extends E> items) {
        this(1, items instanceof PriorityQueue ? ((PriorityQueue<E>) items).given : items instanceof TreeSet ? ((TreeSet<E>) items).comparator() : null);
        heap.addAll(items);
        if (!(items instanceof PriorityQueue)) order();
    }

    void order() { for (int at = size() / 2 - 1; at >= 0; at--) sink(at, heap.at(at)); }

    void rise(int at, E item) {
        for (; at > 0 && order.compare(item, heap.at((at - 1) / 2)) < 0; at = (at - 1) / 2) heap.put(at, heap.at((at - 1) / 2));
        heap.put(at, item);
    }

    void sink(int at, E item) {
        for (int child; (child = 2 * at + 1) < size(); at = child) {
            if (child + 1 < size() && order.compare(heap.at(child), heap.at(child + 1)) > 0) child++;
            if (order.compare(item, heap.at(child)) <= 0) break;
            heap.put(at, heap.at(child));
        }
        heap.put(at, item);
    }

    E take(int at) {
        E item = heap.at(at), last = heap.take(size() - 1);
        if (at < size()) {
            sink(at, last);
            if (heap.at(at) == last) rise(at, last);
        }
        return item;
    }

    public boolean add(E item) {
        Objects.requireNonNull(item);
        heap.add(given == null ? (E) (Comparable<?>) item : item);
        rise(size() - 1, item);
        return true;
    }

    public boolean remove(Object item) { return heap.contains(item) && take(heap.indexOf(item)) != null; }
    public boolean removeIf(Predicate<? super E> test) { boolean hasRemoved = heap.removeIf(test); order(); return hasRemoved; }
    public E poll() { return isEmpty() ? null : take(0); }
    public E peek() { return heap.atOrNull(0); }
    public int size() { return heap.size; }
    public void clear() { heap.clear(); }
    public Comparator<? super E> comparator() { return given; }

    public Iterator<E> iterator() {
        Iterator<E> all = heap.iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return all.hasNext(); }
            public E next() { return all.next(); }
            public void remove() { throw Script.lacks("PriorityQueue.iterator().remove()".text); }
        };
    }
}

package java.util.concurrent;

/** With one thread, it is a plain queue. */
abstract class SharedQueue<E> extends Ring<E> implements Queue<E>, Serializable {
    void interrupt() { throw Script.lacks("a concurrent queue, changed within a loop over it".text); }
    public boolean add(E item) { return super.add(Objects.requireNonNull(item)); }
    public E peek() { return atOrNull(0); }
    public E poll() { return size == 0 ? null : take(0); }
}

public class ConcurrentLinkedQueue<E> extends SharedQueue<E> {
    public ConcurrentLinkedQueue() {}
}

public class LinkedBlockingQueue<E> extends SharedQueue<E> {
    public LinkedBlockingQueue() {}
}
