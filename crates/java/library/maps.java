// Maps, and the sets that are made of them.
package java.util;

public interface Map<K, V> {
    int size();
    V get(Object key);
    V put(K key, V value);
    V remove(Object key);
    boolean containsKey(Object key);
    void clear();
    Set<K> keySet();
    Collection<V> values();
    Set<Entry<K, V>> entrySet();
    V compute(K key, BiFunction<? super K, ? super V, ? extends V> next);
    V computeIfAbsent(K key, Function<? super K, ? extends V> first);

    default boolean isEmpty() { return size() == 0; }
    default boolean containsValue(Object value) { return values().contains(value); }
    default V getOrDefault(Object key, V otherwise) { return containsKey(key) ? get(key) : otherwise; }
    default V putIfAbsent(K key, V value) { return get(key) == null ? put(key, value) : get(key); }
    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
    default void putAll(Map<? extends K, ? extends V> other) { other.forEach((key, value) -> put(key, value)); }
    default void forEach(BiConsumer<? super K, ? super V> action) { for (Entry<K, V> own : entrySet()) action.accept(own.getKey(), own.getValue()); }
    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> both) { return compute(key, (own, old) -> old == null ? value : both.apply(old, value)); }

    static <K, V> Entry<K, V> entry(K key, V value) { return new Pair<K, V>(key, value); }
    static <K, V> Map<K, V> of() { return new FixedMap<K, V>(); }
    static <K, V> Map<K, V> of(K k1, V v1) { return new FixedMap<K, V>(k1, v1); }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) { return new FixedMap<K, V>(k1, v1, k2, v2); }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) { return new FixedMap<K, V>(k1, v1, k2, v2, k3, v3); }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) { return new FixedMap<K, V>(k1, v1, k2, v2, k3, v3, k4, v4); }

    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);
        static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() { return (one, other) -> one.getKey().compareTo(other.getKey()); }
        static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() { return (one, other) -> one.getValue().compareTo(other.getValue()); }
    }
}

final class Pair<K, V> implements Map.Entry<K, V> {
    final K key;
    V value;
    int hash;
    /** In its bucket, and in the order in which they came. */
    Pair<K, V> next, earlier, later;

    Pair(K key, V value) { this.key = key; this.value = value; }
    public K getKey() { return key; }
    public V getValue() { return value; }
    public V setValue(V value) { V old = this.value; this.value = value; return old; }
    public boolean equals(Object other) { return other instanceof Pair<?, ?> own && Objects.equals(key, own.key) && Objects.equals(value, own.value); }
    public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
    public String toString() { return key + "=" + value; }
}

/** All that a map does, given a way to find, add, drop and list its pairs. */
abstract class Pairs<K, V> implements Map<K, V> {
    int size, changes;

    abstract Pair<K, V> find(Object key);
    /** `isComputed` holds for `compute` and its kin, which in the JDK place a pair otherwise than `put` does. */
    abstract void link(Pair<K, V> pair, boolean isComputed);
    abstract void unlink(Pair<K, V> pair);
    /** The first is the one after null. */
    abstract Pair<K, V> after(Pair<K, V> pair);
    void prepareToCompute() {}

    V add(K key, V value, boolean isComputed) {
        link(new Pair<K, V>(key, value), isComputed);
        size++;
        changes++;
        return isComputed ? value : null;
    }

    V drop(Pair<K, V> pair) {
        if (pair == null) return null;
        unlink(pair);
        size--;
        changes++;
        return pair.value;
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> next) {
        prepareToCompute();
        Pair<K, V> pair = find(key);
        int known = changes;
        V value = next.apply(key, pair == null ? null : pair.value);
        if (known != changes) throw new ConcurrentModificationException();
        if (value == null) drop(pair);
        else if (pair == null) add(key, value, true);
        else pair.value = value;
        return value;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> first) { return compute(key, (own, old) -> old == null ? first.apply(key) : old); }
    public int size() { return size; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public V get(Object key) { Pair<K, V> pair = find(key); return pair == null ? null : pair.value; }
    public V put(K key, V value) { Pair<K, V> pair = find(key); return pair == null ? add(key, value, false) : pair.setValue(value); }
    public V remove(Object key) { return drop(find(key)); }
    public boolean equals(Object other) { return other instanceof Map<?, ?> own && own.size() == size && entrySet().stream().allMatch(pair -> own.entrySet().contains(pair)); }
    public int hashCode() { return entrySet().hashCode(); }
    public String toString() { String pairs = entrySet().toString(); return "{" + pairs.substring(1, pairs.length() - 1) + "}"; }
    public Set<K> keySet() { return new Keys<K>(this, false); }
    public Set<Map.Entry<K, V>> entrySet() { return new Entries(); }
    public Collection<V> values() { return new Values(); }

    final class Cursor<T> implements Iterator<T> {
        final Function<Pair<K, V>, T> part;
        Pair<K, V> last, coming = after(null);
        int known = changes;

        Cursor(Function<Pair<K, V>, T> part) { this.part = part; }
        public boolean hasNext() { return coming != null; }

        public T next() {
            if (known != changes) throw new ConcurrentModificationException();
            if (coming == null) throw new NoSuchElementException();
            coming = after(last = coming);
            return part.apply(last);
        }

        public void remove() {
            if (last == null) throw new IllegalStateException();
            drop(last);
            last = null;
            known = changes;
        }
    }

    Iterator<K> keys() { return new Cursor<K>(pair -> pair.key); }

    final class Entries extends UniqueItems<Map.Entry<K, V>> {
        public int size() { return size; }
        public void clear() { Pairs.this.clear(); }
        public boolean add(Map.Entry<K, V> pair) { throw new UnsupportedOperationException(); }
        public boolean contains(Object item) { return item instanceof Pair<?, ?> pair && pair.equals(find(pair.key)); }
        public Iterator<Map.Entry<K, V>> iterator() { return new Cursor<Map.Entry<K, V>>(pair -> pair); }
    }

    final class Values extends Items<V> {
        public int size() { return size; }
        public void clear() { Pairs.this.clear(); }
        public boolean add(V value) { throw new UnsupportedOperationException(); }
        public Iterator<V> iterator() { return new Cursor<V>(pair -> pair.value); }
    }
}

class Keys<E> extends UniqueItems<E> {
    final Pairs<E, ?> map;
    final boolean isOwnMap;

    Keys(Pairs<E, ?> map, boolean isOwnMap) { this.map = map; this.isOwnMap = isOwnMap; }
    public int size() { return map.size; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.keys(); }
    public boolean contains(Object item) { return map.find(item) != null; }
    public boolean remove(Object item) { int before = size(); map.remove(item); return size() < before; }

    public boolean add(E item) {
        if (!isOwnMap) throw new UnsupportedOperationException();
        return !contains(item) && map.add(item, null, false) == null;
    }
}

/** It has the JDK's buckets and grows when that does, so it lists its keys in the same order. */
public class HashMap<K, V> extends Pairs<K, V> implements Cloneable, Serializable {
    /** The JDK makes a tree of a longer bucket, or grows the table if that is small. */
    static final int LONGEST_BUCKET = 8, LEAST_FOR_TREES = 64;
    Pair<K, V>[] table;
    int capacity;
    boolean hasTrees;

    public HashMap() { this(16); }
    public HashMap(Map<? extends K, ? extends V> other) { this(other.isEmpty() ? 16 : 1); putAll(other); }

    public HashMap(int wanted) {
        if (wanted < 0) throw new IllegalArgumentException("Illegal initial capacity: " + wanted);
        for (capacity = 1; capacity < wanted && capacity < 1 << 30;) capacity *= 2;
    }

    static int hash(Object key) { int hash = Objects.hashCode(key); return hash ^ hash >>> 16; }
    int most() { return capacity * 3 / 4; }

    Pair<K, V> find(Object key) {
        int hash = hash(key);
        Pair<K, V> pair = table == null ? null : table[hash & capacity - 1];
        while (pair != null && !(pair.hash == hash && Objects.equals(key, pair.key))) pair = pair.next;
        return pair;
    }

    /** Gives how long its bucket now is. */
    int place(Pair<K, V> pair, boolean goesFirst) {
        int at = pair.hash & capacity - 1, length = 1;
        Pair<K, V> last = null;
        for (Pair<K, V> own = table[at]; own != null; own = own.next, length++) last = own;
        pair.next = goesFirst ? table[at] : null;
        if (goesFirst || last == null) table[at] = pair;
        else last.next = pair;
        return length;
    }

    void grow() {
        Pair<K, V>[] old = table;
        table = new Pair[capacity *= 2];
        for (Pair<K, V> pair : old) {
            for (Pair<K, V> next; pair != null; pair = next) {
                next = pair.next;
                place(pair, false);
            }
        }
    }

    void prepareToCompute() {
        if (table == null) table = new Pair[capacity];
        else if (size > most()) grow();
    }

    void link(Pair<K, V> pair, boolean isComputed) {
        if (table == null) table = new Pair[capacity];
        pair.hash = hash(pair.key);
        if (place(pair, isComputed) > LONGEST_BUCKET - (isComputed ? 1 : 0)) {
            if (capacity < LEAST_FOR_TREES) grow();
            else hasTrees = true;
        }
        if (!isComputed && size + 1 > most()) grow();
    }

    void unlink(Pair<K, V> pair) {
        int at = pair.hash & capacity - 1;
        if (table[at] == pair) table[at] = pair.next;
        for (Pair<K, V> own = table[at]; own != null; own = own.next) {
            if (own.next == pair) own.next = pair.next;
        }
    }

    Pair<K, V> after(Pair<K, V> pair) {
        if (hasTrees) throw Script.lacks("HashMap, listed after many of its keys have collided".text);
        Pair<K, V> next = pair == null ? null : pair.next;
        for (int at = pair == null ? 0 : (pair.hash & capacity - 1) + 1; next == null && size > 0 && at < capacity; at++) next = table[at];
        return next;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        while (table == null && !other.isEmpty() && capacity < (int) (other.size() / 0.75f + 1)) capacity *= 2;
        while (table != null && other.size() > most()) grow();
        other.forEach((key, value) -> put(key, value));
    }

    public void clear() {
        if (table != null) table = new Pair[capacity];
        size = 0;
        changes++;
        hasTrees = false;
    }
}

public class LinkedHashMap<K, V> extends HashMap<K, V> {
    /** Both ends of the chain. */
    final Pair<K, V> end = new Pair<K, V>(null, null);

    public LinkedHashMap() { clear(); }
    public LinkedHashMap(int capacity) { this(); }
    public LinkedHashMap(Map<? extends K, ? extends V> other) { this(); putAll(other); }
    void unlink(Pair<K, V> pair) { super.unlink(pair); pair.earlier.later = pair.later; pair.later.earlier = pair.earlier; }
    Pair<K, V> after(Pair<K, V> pair) { Pair<K, V> next = (pair == null ? end : pair).later; return next == end ? null : next; }
    public void clear() { super.clear(); end.earlier = end.later = end; }

    void link(Pair<K, V> pair, boolean isComputed) {
        super.link(pair, isComputed);
        pair.earlier = end.earlier;
        pair.later = end;
        end.earlier = end.earlier.later = pair;
    }
}

final class FixedMap<K, V> extends LinkedHashMap<K, V> {
    FixedMap(Object... parts) {
        for (int at = 0; at < parts.length; at += 2) {
            if (super.put((K) parts[at], (V) parts[at + 1]) != null) throw new IllegalArgumentException("duplicate key: " + parts[at]);
        }
    }

    void prepareToCompute() { throw new UnsupportedOperationException(); }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public V remove(Object key) { throw new UnsupportedOperationException(); }
}

/** A sorted list, which no comparator that agrees with itself can tell from a tree. */
public class TreeMap<K, V> extends Pairs<K, V> implements Cloneable, Serializable {
    final ArrayList<Pair<K, V>> pairs = new ArrayList<>();
    final Comparator<? super K> given, order;

    public TreeMap() { this((Comparator<K>) null); }
    public TreeMap(Comparator<? super K> order) { given = order; this.order = Collections.orNatural(order); }

    /** How many keys are below this one, or with `countsEqual`, not above it. */
    int rank(K key, boolean countsEqual) {
        int low = 0;
        for (int high = size; low < high;) {
            int middle = (low + high) / 2;
            if (order.compare(key, pairs.at(middle).key) < (countsEqual ? 0 : 1)) high = middle;
            else low = middle + 1;
        }
        return low;
    }

    Pair<K, V> at(int index) { return index < 0 || index >= size ? null : pairs.at(index); }
    K keyAt(int index) { return at(index) == null ? null : at(index).key; }
    Pair<K, V> find(Object key) { Pair<K, V> pair = at(rank((K) key, false)); return pair != null && order.compare((K) key, pair.key) == 0 ? pair : null; }
    void unlink(Pair<K, V> pair) { pairs.take(rank(pair.key, false)); }
    Pair<K, V> after(Pair<K, V> pair) { return at(pair == null ? 0 : rank(pair.key, true)); }
    K pollAt(int index) { K key = keyAt(index); drop(at(index)); return key; }

    void link(Pair<K, V> pair, boolean isComputed) {
        if (order.compare(pair.key, pair.key) != 0) throw Script.lacks("TreeMap, with a comparator that contradicts itself".text);
        pairs.insert(rank(pair.key, false), pair);
    }

    public void clear() { pairs.clear(); size = 0; changes++; }
    public Comparator<? super K> comparator() { return given; }
    public K firstKey() { return keys().next(); }
    public K lastKey() { firstKey(); return keyAt(size - 1); }
    public K floorKey(K key) { return keyAt(rank(key, true) - 1); }
    public K lowerKey(K key) { return keyAt(rank(key, false) - 1); }
    public K ceilingKey(K key) { return keyAt(rank(key, false)); }
    public K higherKey(K key) { return keyAt(rank(key, true)); }
    public Map.Entry<K, V> firstEntry() { return at(0); }
    public Map.Entry<K, V> lastEntry() { return at(size - 1); }
}

public class HashSet<E> extends Keys<E> implements Cloneable, Serializable {
    HashSet(Pairs<E, ?> map, boolean isOwnMap) { super(map, isOwnMap); }
    public HashSet() { this(16); }
    public HashSet(int capacity) { super(new HashMap<E, Object>(capacity), true); }
    public HashSet(Collection<? extends E> items) { this(Math.max((int) (items.size() / 0.75f) + 1, 16)); addAll(items); }
}

public class LinkedHashSet<E> extends HashSet<E> {
    public LinkedHashSet() { super(new LinkedHashMap<E, Object>(), true); }
    public LinkedHashSet(Collection<? extends E> items) { this(); addAll(items); }
}

public class TreeSet<E> extends Keys<E> implements Cloneable, Serializable {
    final TreeMap<E, ?> tree = (TreeMap<E, ?>) map;

    public TreeSet() { this((Comparator<E>) null); }
    public TreeSet(Comparator<? super E> order) { super(new TreeMap<E, Object>(order), true); }
    public TreeSet(Collection<? extends E> items) { this(items instanceof TreeSet ? ((TreeSet<E>) items).comparator() : null); addAll(items); }
    public Comparator<? super E> comparator() { return tree.given; }
    public E first() { return tree.firstKey(); }
    public E last() { return tree.lastKey(); }
    public E floor(E item) { return tree.floorKey(item); }
    public E lower(E item) { return tree.lowerKey(item); }
    public E ceiling(E item) { return tree.ceilingKey(item); }
    public E higher(E item) { return tree.higherKey(item); }
    public E pollFirst() { return tree.pollAt(0); }
    public E pollLast() { return tree.pollAt(size() - 1); }
}

/** For TiltcartTrace.java, which numbers objects. */
final class IdentityHashMap<K, V> extends HashMap<K, V> {
    Pair<K, V> find(Object key) {
        Pair<K, V> pair = table == null ? null : table[Script.identityHash(key) & capacity - 1];
        while (pair != null && pair.key != key) pair = pair.next;
        return pair;
    }

    void link(Pair<K, V> pair, boolean isComputed) {
        prepareToCompute();
        pair.hash = Script.identityHash(pair.key);
        place(pair, true);
    }
}
