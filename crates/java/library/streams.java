// Sequential streams. As in the JDK, each item goes through every stage before the next begins.
package java.util.stream;

/** Gives its items to a sink until that says no, and tells whether it got to their end. */
interface Source<T> { boolean feed(Predicate<? super T> sink); }

public final class Stream<T> {
    Source<T> source;

    Stream(Source<T> source) { this.source = source; }

    Stream(Iterable<T> items) {
        source = sink -> {
            for (T item : items) {
                if (!sink.test(item)) return false;
            }
            return true;
        };
    }

    Source<T> take() {
        Source<T> own = source;
        if (own == null) throw new IllegalStateException("stream has already been operated upon or closed");
        source = null;
        return own;
    }

    /** A stage that is given each item and the next sink. */
    <R> Stream<R> then(BiPredicate<T, Predicate<? super R>> stage) {
        Source<T> own = take();
        Source<R> next = sink -> own.feed(item -> stage.test(item, sink));
        return new Stream<R>(next);
    }

    public Stream<T> limit(long most) {
        Source<T> own = take();
        long[] left = {most};
        boolean[] goesOn = {true};
        Source<T> next = sink -> most == 0 || own.feed(item -> (goesOn[0] = sink.test(item)) && --left[0] > 0) || goesOn[0];
        return new Stream<T>(next);
    }

    public Stream<T> sorted(Comparator<? super T> order) {
        Source<T> own = take();
        Source<T> next = sink -> {
            List<T> all = new Stream<T>(own).collect(Collectors.toList());
            all.sort(order);
            return all.stream().source.feed(sink);
        };
        return new Stream<T>(next);
    }

    public static <T> Stream<T> iterate(T first, UnaryOperator<T> next) {
        Source<T> all = sink -> {
            for (T item = first; sink.test(item);) item = next.apply(item);
            return false;
        };
        return new Stream<T>(all);
    }

    public T reduce(T start, BinaryOperator<T> both) {
        Object[] total = {start};
        forEach(item -> total[0] = both.apply((T) total[0], item));
        return (T) total[0];
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) { return collector.collect.apply(this); }
    public static <T> Stream<T> of(T item) { return Collections.singletonList(item).stream(); }
    public static <T> Stream<T> of(T... items) { return Arrays.stream(items); }
    public static <T> Stream<T> empty() { return Collections.<T>emptyList().stream(); }
    public static <T> Stream<T> generate(Supplier<? extends T> next) { return iterate(0, own -> own).map(own -> next.get()); }
    public static <T> Stream<T> concat(Stream<? extends T> one, Stream<? extends T> other) { return of(one, other).flatMap(own -> own); }
    public Stream<T> filter(Predicate<? super T> test) { return this.<T>then((item, sink) -> !test.test(item) || sink.test(item)); }
    public <R> Stream<R> map(Function<? super T, ? extends R> change) { return this.<R>then((item, sink) -> sink.test(change.apply(item))); }
    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> parts) { return this.<R>then((item, sink) -> parts.apply(item).take().feed(sink)); }
    public IntStream mapToInt(ToIntFunction<? super T> change) { return new IntStream(map(item -> change.applyAsInt(item))); }
    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> parts) { return new IntStream(flatMap(item -> parts.apply(item).boxed)); }
    public Stream<T> distinct() { Set<T> seen = new HashSet<>(); return filter(item -> seen.add(item)); }
    public Stream<T> skip(long count) { long[] left = {count}; return filter(item -> left[0]-- <= 0); }
    public Stream<T> sorted() { return sorted(null); }
    public boolean allMatch(Predicate<? super T> test) { return take().feed(test); }
    public boolean noneMatch(Predicate<? super T> test) { return allMatch(test.negate()); }
    public boolean anyMatch(Predicate<? super T> test) { return !noneMatch(test); }
    public void forEach(Consumer<? super T> action) { allMatch(item -> { action.accept(item); return true; }); }
    public long count() { return mapToInt(item -> 1).sum(); }
    public Optional<T> reduce(BinaryOperator<T> both) { return Optional.ofNullable(reduce(null, (total, item) -> total == null ? item : both.apply(total, item))); }
    public Optional<T> min(Comparator<? super T> order) { return reduce((one, other) -> order.compare(one, other) <= 0 ? one : other); }
    public Optional<T> max(Comparator<? super T> order) { return reduce((one, other) -> order.compare(one, other) >= 0 ? one : other); }
    public Optional<T> findFirst() { return limit(1).reduce((one, other) -> one); }
    public Optional<T> findAny() { return findFirst(); }
    public Object[] toArray() { return collect(Collectors.toList()).toArray(); }
    public <A> A[] toArray(IntFunction<A[]> make) { List<T> all = collect(Collectors.toList()); return all.toArray(make.apply(all.size())); }
    @Newer public List<T> toList() { return new FixedList<T>((T[]) toArray(), false); }
}

public final class IntStream {
    final Stream<Integer> boxed;

    IntStream(Stream<Integer> boxed) { this.boxed = boxed; }

    public static IntStream range(int from, int to) {
        Source<Integer> all = sink -> {
            int next = from;
            while (next < to && sink.test(next)) next++;
            return next >= to;
        };
        return new IntStream(new Stream<Integer>(all));
    }

    public int[] toArray() {
        Object[] items = boxed.toArray();
        int[] array = new int[items.length];
        Arrays.setAll(array, at -> (int) items[at]);
        return array;
    }

    public static IntStream rangeClosed(int from, int to) { return range(from, to + 1); }
    public static IntStream of(int... items) { return Arrays.stream(items); }
    public static IntStream iterate(int first, IntUnaryOperator next) { return new IntStream(Stream.iterate(first, own -> next.applyAsInt(own))); }
    public Stream<Integer> boxed() { return mapToObj(item -> item); }
    public <R> Stream<R> mapToObj(IntFunction<? extends R> change) { return boxed.map(item -> change.apply(item)); }
    public IntStream map(IntUnaryOperator change) { return boxed.mapToInt(item -> change.applyAsInt(item)); }
    public IntStream flatMap(IntFunction<? extends IntStream> parts) { return boxed.flatMapToInt(item -> parts.apply(item)); }
    public IntStream filter(IntPredicate test) { return new IntStream(boxed.filter(item -> test.test(item))); }
    public static IntStream concat(IntStream one, IntStream other) { return new IntStream(Stream.concat(one.boxed, other.boxed)); }
    public IntStream distinct() { return new IntStream(boxed.distinct()); }
    public IntStream sorted() { return new IntStream(boxed.sorted()); }
    public IntStream limit(long most) { return new IntStream(boxed.limit(most)); }
    public IntStream skip(long count) { return new IntStream(boxed.skip(count)); }
    public boolean allMatch(IntPredicate test) { return boxed.allMatch(item -> test.test(item)); }
    public boolean anyMatch(IntPredicate test) { return boxed.anyMatch(item -> test.test(item)); }
    public boolean noneMatch(IntPredicate test) { return !anyMatch(test); }
    public void forEach(IntConsumer action) { boxed.forEach(item -> action.accept(item)); }
    public int reduce(int start, IntBinaryOperator both) { return boxed.reduce(start, (one, other) -> both.applyAsInt(one, other)); }
    public OptionalInt reduce(IntBinaryOperator both) { return new OptionalInt(boxed.reduce((one, other) -> both.applyAsInt(one, other))); }
    public OptionalInt min() { return reduce(Math::min); }
    public OptionalInt max() { return reduce(Math::max); }
    public OptionalInt findFirst() { return new OptionalInt(boxed.findFirst()); }
    public OptionalInt findAny() { return findFirst(); }
    public int sum() { return reduce(0, Integer::sum); }
    public long count() { return boxed.count(); }
}

public final class Collector<T, A, R> {
    final Function<Stream<? extends T>, R> collect;

    Collector(Function<Stream<? extends T>, R> collect) { this.collect = collect; }
}

public final class Collectors {
    static <T, R> Collector<T, ?, R> into(Supplier<R> start, BiConsumer<R, T> add) {
        return new Collector<T, Object, R>(items -> {
            R all = start.get();
            items.forEach(item -> add.accept(all, item));
            return all;
        });
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence separator, CharSequence start, CharSequence end) {
        return new Collector<CharSequence, Object, String>(items -> start + String.join(separator, items.toList()) + end);
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends V> value) {
        return into(() -> new HashMap<K, V>(), (all, item) -> {
            K own = key.apply(item);
            if (all.putIfAbsent(own, Objects.requireNonNull(value.apply(item))) != null) throw new IllegalStateException("Duplicate key " + own);
        });
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return into(() -> new HashMap<K, List<T>>(), (all, item) -> all.computeIfAbsent(key.apply(item), own -> new ArrayList<T>()).add(item));
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> start) { return into(start, (all, item) -> all.add(item)); }
    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() { return new Collector<T, Object, List<T>>(items -> List.<T>copyOf(items.toList())); }
    public static <T> Collector<T, ?, List<T>> toList() { return into(() -> new ArrayList<T>(), (all, item) -> all.add(item)); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return into(() -> new HashSet<T>(), (all, item) -> all.add(item)); }
    public static Collector<CharSequence, ?, String> joining(CharSequence separator) { return joining(separator, "", ""); }
    public static Collector<CharSequence, ?, String> joining() { return joining(""); }
}
