// The probes of a traced C++ program. It follows c/runtime.h, and needs only C++11.
// What probes name has a prefix and not a namespace, as a macro such as `#define value` ignores those.
#include <type_traits>
#include <utility>

namespace tiltcart {

// Of the overloads that fit a type, the one with the highest rank is called.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
using Best = Rank<6>;
template <bool Holds, class T = int> using If = typename std::enable_if<Holds, T>::type;
template <class T> using Plain = typename std::remove_cv<typename std::remove_reference<T>::type>::type;

enum { MAX_SET = 24 };

// A container's length, and then its first item's.
template <class T> void lengths(const T &, Rank<0>) {}
template <class T> auto lengths(const T &value, Rank<1>) -> decltype(void(value.size())) {
    tiltcart_integer(value.size());
}
template <class T> auto lengths(const T &value, Rank<2>) -> decltype(void(value.data()), void(value.size())) {
    tiltcart_integer(value.size());
    if (value.size() > 0) lengths(*value.data(), Best());
}
template <class T, decltype(sizeof 0) N> void lengths(const T (&value)[N], Rank<3>) {
    tiltcart_integer(N);
    lengths(value[0], Best());
}

// Each `show` says whether its value fitted, as a tiltcart_shower does.
template <class T> int show(const T &, Rank<0>) { return tiltcart_show_null(nullptr, 0); }

template <class T> int show_size(const T &value) {
    tiltcart_open("{\"#\":[");
    lengths(value, Best());
    tiltcart_close_size();
    return 1;
}
template <class T> auto show(const T &value, Rank<1>) -> decltype(void(value.size()), 0) { return show_size(value); }

template <class T, class Items> int show_items(const T &value, Items item, Items end, int fits = 1) {
    int start = tiltcart_open("[");
    for (; fits && item != end; ++item) fits = show(*item, Best()) && tiltcart_fits(start);
    if (tiltcart_close(start, "]", fits)) return 1;
    lengths(value, Best());
    return tiltcart_close_size();
}
template <class T> auto show(const T &value, Rank<2>) -> decltype(void(value.begin() != value.end()), 0) {
    return show_items(value, value.begin(), value.end());
}
template <class T, decltype(sizeof 0) N> int show(const T (&value)[N], Rank<2>) {
    return show_items(value, value + 0, value + N);
}
// A set.
template <class T> auto show(const T &value, Rank<3>) -> decltype(void(sizeof(typename T::key_type)), 0) {
    return show_items(value, value.begin(), value.end(), value.size() <= MAX_SET);
}
// A map.
template <class T> auto show(const T &value, Rank<4>) -> decltype(void(sizeof(typename T::mapped_type)), 0) {
    return show_size(value);
}
// A deque.
template <class T> auto show(const T &value, Rank<3>) -> decltype(std::declval<T &>().pop_front(), void(value[0]), 0) {
    return show_size(value);
}
template <decltype(sizeof 0) N> int show(const char (&value)[N], Rank<3>) { return tiltcart_show_chars(value, N); }
template <class T> auto show(const T &value, Rank<3>) -> decltype(tiltcart_text(value.c_str(), 0)) {
    return tiltcart_text(value.c_str(), value.size());
}

// A pair or a tuple.
template <int I, class T> If<I == std::tuple_size<T>::value, void> show_from(const T &) {}
template <int I, class T> If<(I < std::tuple_size<T>::value), void> show_from(const T &value) {
    using std::get;
    show(get<I>(value), Best());
    show_from<I + 1>(value);
}
template <class T> auto show(const T &value, Rank<1>, int = 0) -> If<!std::is_empty<T>::value && std::tuple_size<T>::value> {
    int start = tiltcart_open("[");
    show_from<0>(value);
    return tiltcart_close(start, "]", 1) || tiltcart_close_size();
}

// What stands for an item of a `vector<bool>` or a `bitset`.
template <class T> using IsBit =
    std::integral_constant<bool, std::is_class<T>::value && sizeof(T) == 2 * sizeof(void *) && std::is_convertible<T, bool>::value>;
template <class T> If<IsBit<T>::value> show(const T &value, Rank<4>) {
    bool bit = value;
    return tiltcart_show_bool(&bit, 1);
}

// Each of the program's structs has been given this method.
template <class T> auto show(const T &value, Rank<5>) -> decltype(value.tiltcart_fields(), 0) {
    int start = tiltcart_open("{");
    value.tiltcart_fields();
    return tiltcart_close_object(start);
}

template <class T> If<std::is_arithmetic<T>::value || std::is_enum<T>::value> show(const T &value, Rank<6>) {
    return (std::is_same<T, bool>::value ? tiltcart_show_bool
        : std::is_same<T, char>::value ? tiltcart_show_char
        : std::is_floating_point<T>::value ? tiltcart_show_real
        : std::is_unsigned<T>::value ? tiltcart_show_unsigned
        : tiltcart_show_signed)(&value, sizeof value);
}

// A pointer is followed only where the program itself reads it, as one within an array or a struct may
// never have been set. What it leads to must be plain bytes, which are safe to read after a `delete`.
template <class T> int show_whole(const T &value, Rank<0>) { return show(value, Best()); }
template <class T> auto show_whole(T *const &value, Rank<1>)
    -> decltype(value->tiltcart_fields(), If<std::is_trivially_destructible<T>::value>()) {
    return value ? show(*value, Best()) : tiltcart_show_null(nullptr, 0);
}
template <class T> If<std::is_same<Plain<T>, char>::value> show_whole(T *const &value, Rank<2>) {
    return tiltcart_show_string(&value, 0);
}

template <class T> struct Type {
    static int shower(const void *value, tiltcart_size) { return show_whole(*static_cast<const T *>(value), Best()); }
    static const tiltcart_type type;
};
template <class T> const tiltcart_type Type<T>::type = {shower, {IsBit<T>::value ? 1 : sizeof(T)}};

// `std::addressof` would need <memory>, and the builtin behind it needs GCC 7. Dev-C++ has an older one.
template <class T> const void *address_of(T &value) {
    return const_cast<const char *>(&reinterpret_cast<const volatile char &>(value));
}

// A bit has no address, so it gets one that no byte has, made from the pointer to its word and its mask.
inline tiltcart_size bit_address(const void *bit) {
    tiltcart_address parts[2];
    __builtin_memcpy(parts, bit, sizeof parts);
    return parts[1] ? (1ULL << 52) + parts[0] * 8ULL + __builtin_ctzll(parts[1]) : 0;
}

template <class T> void log(int site, const T &value, bool is_place) {
    const void *at = address_of(value);
    tiltcart_size address = is_place ? reinterpret_cast<tiltcart_address>(at) : 0;
    if (IsBit<T>::value) address = std::is_trivially_destructible<T>::value ? bit_address(at) : 0;
    tiltcart_log(site, address, &Type<T>::type, at);
}

// A heap gives only a constant top, which is not its newest item.
template <class T> void newest(int site, T &, Rank<0>) { tiltcart_mark(site); }
template <class T> auto newest(int site, T &container, Rank<1>)
    -> If<std::is_same<decltype(container.top()), typename T::value_type &>::value, void> {
    log(site, container.top(), true);
}
template <class T> auto newest(int site, T &container, Rank<2>) -> decltype(void(container.back()), void(sizeof(typename T::value_type))) {
    log(site, container.back(), true);
}
template <class T> void first(int site, T &, Rank<0>) { tiltcart_mark(site); }
template <class T> auto first(int site, T &container, Rank<1>) -> decltype(void(container.front()), void(sizeof(typename T::value_type))) {
    log(site, container.front(), true);
}

}  // namespace tiltcart

// Each gives back a place as a place, and a temporary as a new one, which a reference can keep alive.
template <class T> T tiltcart_value(int site, T &&value) {
    tiltcart::log(site, const_cast<const tiltcart::Plain<T> &>(value), std::is_reference<T>::value);
    return static_cast<T &&>(value);
}
template <class T> T tiltcart_base(int site, T &&value) {
    if (std::is_reference<T>::value) tiltcart_place(site, tiltcart::address_of(value), sizeof value);
    return static_cast<T &&>(value);
}
template <class T> T tiltcart_target(int site, T &&value) {
    tiltcart_expect(site, &tiltcart::Type<tiltcart::Plain<T>>::type, std::is_reference<T>::value ? tiltcart::address_of(value) : nullptr);
    return static_cast<T &&>(value);
}
template <class T> T tiltcart_after(int count, T &&value) {
    tiltcart_written(count);
    return static_cast<T &&>(value);
}

template <class T> void tiltcart_field(const char *name, const T &value) {
    tiltcart_name(name);
    tiltcart::show(value, tiltcart::Best());
}
template <class T> void tiltcart_newest(int site, T &container) { tiltcart::newest(site, container, tiltcart::Best()); }
template <class T> void tiltcart_first(int site, T &container) { tiltcart::first(site, container, tiltcart::Best()); }
