// The interfaces that lambdas stand for.
package java.util.function;

public interface Supplier<T> { T get(); }
public interface Consumer<T> { void accept(T value); }
public interface BiConsumer<T, U> { void accept(T one, U other); }
public interface BiFunction<T, U, R> { R apply(T one, U other); }
public interface BiPredicate<T, U> { boolean test(T one, U other); }
public interface UnaryOperator<T> extends Function<T, T> {}
public interface BinaryOperator<T> extends BiFunction<T, T, T> {}
public interface BooleanSupplier { boolean getAsBoolean(); }
public interface IntSupplier { int getAsInt(); }
public interface IntConsumer { void accept(int value); }
public interface IntPredicate { boolean test(int value); }
public interface IntFunction<R> { R apply(int value); }
public interface IntUnaryOperator { int applyAsInt(int value); }
public interface IntBinaryOperator { int applyAsInt(int one, int other); }
public interface ToIntFunction<T> { int applyAsInt(T value); }
public interface ToLongFunction<T> { long applyAsLong(T value); }
public interface ToDoubleFunction<T> { double applyAsDouble(T value); }

public interface Function<T, R> {
    R apply(T value);
    default <V> Function<T, V> andThen(Function<? super R, ? extends V> next) { return value -> next.apply(apply(value)); }
    static <T> Function<T, T> identity() { return value -> value; }
}

public interface Predicate<T> {
    boolean test(T value);
    default Predicate<T> negate() { return value -> !test(value); }
    default Predicate<T> and(Predicate<? super T> other) { return value -> test(value) && other.test(value); }
    default Predicate<T> or(Predicate<? super T> other) { return value -> test(value) || other.test(value); }
}

package java.util;

public interface Comparator<T> {
    int compare(T one, T other);

    default Comparator<T> thenComparing(Comparator<? super T> next) {
        return (one, other) -> {
            int order = compare(one, other);
            return order != 0 ? order : next.compare(one, other);
        };
    }

    default Comparator<T> reversed() { return (one, other) -> compare(other, one); }
    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) { return thenComparing(comparingInt(key)); }
    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) { return thenComparing(comparing(key)); }
    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) { return thenComparing(comparing(key, order)); }
    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() { return Collections.orNatural(null); }
    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() { return Collections.reverseOrder(); }
    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) { return comparing(key, Collections.orNatural(null)); }
    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) { return (one, other) -> order.compare(key.apply(one), key.apply(other)); }
    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) { return (one, other) -> Integer.compare(key.applyAsInt(one), key.applyAsInt(other)); }
    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) { return (one, other) -> Long.compare(key.applyAsLong(one), key.applyAsLong(other)); }
    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) { return (one, other) -> Double.compare(key.applyAsDouble(one), key.applyAsDouble(other)); }
}
