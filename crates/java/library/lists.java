// The lists. All are rings in an array, and differ in their exceptions and in what they allow.
package java.util;

abstract class Ring<E> extends Items<E> {
    Object[] items = new Object[4];
    int head, size, changes;

    int slot(int index) { return head + index < items.length ? head + index : head + index - items.length; }
    E at(int index) { return (E) items[slot(index)]; }
    E atOrNull(int index) { return size == 0 ? null : at(index); }
    void put(int index, E item) { items[slot(index)] = item; }

    /** Comes before every change of size. */
    void change() { changes++; }

    /** For a loop that finds the ring changed under it. */
    void interrupt() { throw new ConcurrentModificationException(); }

    void insert(int index, E item) {
        change();
        if (size == items.length) {
            Object[] larger = new Object[2 * size];
            for (int own = 0; own < size; own++) larger[own] = at(own);
            items = larger;
            head = 0;
        }
        if (index == 0) head = slot(items.length - 1);
        for (int own = size; own > index && index > 0; own--) put(own, at(own - 1));
        put(index, item);
        size++;
    }

    E take(int index) {
        change();
        E item = at(index);
        for (int own = index; own < size - 1 && index > 0; own++) put(own, at(own + 1));
        put(index == 0 ? 0 : size - 1, null);
        if (index == 0) head = slot(1);
        size--;
        return item;
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean add(E item) { insert(size, item); return true; }
    public void clear() { for (change(); size > 0;) take(0); }
    public Iterator<E> iterator() { return new Cursor(); }
    boolean goesOn(int index) { return index != size; }

    final class Cursor implements Iterator<E> {
        int index, known = changes;
        boolean mayRemove;

        public boolean hasNext() { return goesOn(index); }

        public E next() {
            if (known != changes) interrupt();
            if (index >= size) throw new NoSuchElementException();
            mayRemove = true;
            return at(index++);
        }

        public void remove() {
            if (!mayRemove) throw new IllegalStateException();
            if (known != changes) interrupt();
            take(--index);
            mayRemove = false;
            known = changes;
        }
    }
}

abstract class RingList<E> extends Ring<E> implements List<E> {
    RuntimeException badIndex(int index) { return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size); }
    RuntimeException badPosition(int index) { return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size); }

    public E get(int index) { if (index < 0 || index >= size) throw badIndex(index); return at(index); }
    public E set(int index, E item) { E old = get(index); put(index, item); return old; }
    public E remove(int index) { get(index); return take(index); }
    public void add(int index, E item) { if (index < 0 || index > size) throw badPosition(index); insert(index, item); }
    public boolean equals(Object other) { return other instanceof List<?> own && Arrays.equals(toArray(), own.toArray()); }
    public int hashCode() { return Arrays.hashCode(toArray()); }

    public int indexOf(Object item) {
        for (int index = 0; index < size; index++) {
            if (Objects.equals(item, at(index))) return index;
        }
        return -1;
    }

    public int lastIndexOf(Object item) {
        int index = size - 1;
        while (index >= 0 && !Objects.equals(item, at(index))) index--;
        return index;
    }

    public void sort(Comparator<? super E> order) {
        E[] sorted = (E[]) toArray();
        Arrays.sort(sorted, order);
        for (int index = 0; index < size; index++) set(index, sorted[index]);
    }
}

public class ArrayList<E> extends RingList<E> implements Cloneable, Serializable {
    public ArrayList() {}
    public ArrayList(int capacity) { if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity); }
    public ArrayList(Collection<? extends E> items) { addAll(items); }
    public Object clone() { return new ArrayList<E>(this); }
    public void sort(Comparator<? super E> order) { super.sort(order); changes++; }
}

public class Vector<E> extends RingList<E> implements Cloneable, Serializable {
    public Vector() {}
    public Vector(int capacity) {}
    public Vector(Collection<? extends E> items) { addAll(items); }
    RuntimeException badIndex(int index) { return new ArrayIndexOutOfBoundsException("Array index out of range: " + index); }
    RuntimeException badPosition(int index) { return badIndex(index); }
    public E elementAt(int index) { return get(index); }
    public E firstElement() { return iterator().next(); }
    public E lastElement() { firstElement(); return get(size - 1); }
    public void addElement(E item) { add(item); }
}

public class Stack<E> extends Vector<E> {
    public Stack() {}
    public E push(E item) { add(item); return item; }
    public E peek() { if (size == 0) throw new EmptyStackException(); return at(size - 1); }
    public E pop() { peek(); return take(size - 1); }
    public boolean empty() { return size == 0; }
}

public class LinkedList<E> extends RingList<E> implements Deque<E>, Cloneable, Serializable {
    public LinkedList() {}
    public LinkedList(Collection<? extends E> items) { addAll(items); }
    RuntimeException badIndex(int index) { return badPosition(index); }
    boolean goesOn(int index) { return index < size; }
    public Object clone() { return new LinkedList<E>(this); }
    public void addFirst(E item) { insert(0, item); }
    public E peek() { return atOrNull(0); }
    public E peekLast() { return atOrNull(size - 1); }
    public E poll() { return size == 0 ? null : take(0); }
    public E pollLast() { return size == 0 ? null : take(size - 1); }
}

/** What `Arrays.asList` gives, which writes through to its array, or `List.of`, which cannot be changed. */
final class FixedList<E> extends RingList<E> {
    final boolean isSettable;

    FixedList(E[] items, boolean isSettable) { this.items = items; this.isSettable = isSettable; size = items.length; }
    void change() { throw new UnsupportedOperationException(); }
    RuntimeException badIndex(int index) { return new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + size); }
    public E set(int index, E item) { if (!isSettable) change(); return super.set(index, item); }
}

/** Shows another list as it stands, and cannot change it. */
final class ListView<E> extends Items<E> implements List<E> {
    final List<E> list;

    ListView(List<E> list) { this.list = Objects.requireNonNull(list); }
    public int size() { return list.size(); }
    public E get(int index) { return list.get(index); }
    public int indexOf(Object item) { return list.indexOf(item); }
    public int lastIndexOf(Object item) { return list.lastIndexOf(item); }
    public boolean equals(Object other) { return list.equals(other); }
    public int hashCode() { return list.hashCode(); }
    public boolean add(E item) { throw new UnsupportedOperationException(); }
    public void add(int index, E item) { add(item); }
    public E set(int index, E item) { throw new UnsupportedOperationException(); }
    public E remove(int index) { return set(index, null); }
    public void sort(Comparator<? super E> order) { add(null); }
    public void clear() { add(null); }

    public Iterator<E> iterator() {
        Iterator<E> all = list.iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return all.hasNext(); }
            public E next() { return all.next(); }
        };
    }
}
