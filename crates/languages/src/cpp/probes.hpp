// Shows the values of a traced C++ program. It follows c/probes.h, and needs only C++11.
#include <type_traits>
#include <utility>

namespace tiltcart {

// Of the overloads that fit a type, the one with the highest rank is called.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
using Best = Rank<7>;
template <bool Holds> using If = typename std::enable_if<Holds>::type;

// The first items that a pointer leads to.
template <class T> struct Items {
    const T *items;
    size_t count;
    const T *begin() const { return items; }
    const T *end() const { return items + count; }
    size_t size() const { return count; }
};
template <class T> Items<T> first(const T *items, size_t count) { return {items, count}; }

// A container's length, and then its first item's.
template <class T> void lengths(const T &, Rank<0>) {}
template <class T> auto lengths(const T &value, Rank<1>) -> decltype(void(value.size())) {
    tiltcart_number(value.size());
}
template <class T> auto lengths(const T &value, Rank<2>) -> decltype(void(value.begin()), void(value.size())) {
    tiltcart_number(value.size());
    if (value.size() > 0) lengths(*value.begin(), Best());
}
template <class T, size_t N> void lengths(const T (&value)[N], Rank<3>) { lengths(first(value, N), Best()); }

template <class T> void show_size(const T &value) {
    tiltcart_open("{\"#\":[");
    lengths(value, Best());
    tiltcart_close("]}");
}

template <class T> void show(const T &value, Rank<0>) { show_size(value); }

template <size_t I, class T> If<I == std::tuple_size<T>::value> show_from(const T &) {}
template <size_t I, class T> If<(I < std::tuple_size<T>::value)> show_from(const T &value) {
    using std::get;
    show(get<I>(value), Best());
    show_from<I + 1>(value);
}
template <class T> auto show(const T &value, Rank<1>) -> decltype(void(std::tuple_size<T>::value)) {
    tiltcart_open("[");
    show_from<0>(value);
    tiltcart_close("]");
}

template <class T> auto show(const T &value, Rank<2>) -> decltype(void(value.begin()), void(value.end())) {
    tiltcart_open("[");
    for (auto item = value.begin(); item != value.end() && tiltcart_length < TILTCART_MAX_VALUE; ++item) {
        show(*item, Best());
    }
    tiltcart_close("]");
}
template <class T, size_t N> void show(const T (&value)[N], Rank<2>) { show(first(value, N), Best()); }
template <size_t N> void show(const char (&value)[N], Rank<3>) { tiltcart_text(value, N); }
template <class T> auto show(const T &value, Rank<3>) -> decltype(tiltcart_text(value.c_str(), 0)) {
    tiltcart_text(value.c_str(), value.size());
}

template <class T> void field(const char *name, const T &value) {
    tiltcart_open("\"");
    tiltcart_close(name);
    tiltcart_close("\":");
    show(value, Best());
}
template <class A, class B> void show(const std::pair<A, B> &value, Rank<4>) {
    tiltcart_open("{");
    field("first", value.first);
    field("second", value.second);
    tiltcart_close("}");
}
template <class T> auto show(const T &value, Rank<4>) -> decltype(value.tiltcart_show()) {
    tiltcart_open("{");
    value.tiltcart_show();
    tiltcart_close("}");
}

template <class T> If<std::is_integral<T>::value || std::is_enum<T>::value> show(const T &value, Rank<5>) {
    tiltcart_number(static_cast<long long>(value));
}
template <class T> If<std::is_same<T, bool>::value> show(const T &value, Rank<6>) {
    tiltcart_open(value ? "true" : "false");
}
// A `char` may be a cell's symbol or a small number.
template <class T> If<std::is_same<T, char>::value> show(const T &value, Rank<6>) {
    value >= ' ' ? tiltcart_text(&value, 1) : tiltcart_number(value);
}

template <class T> void variable(int id, const T &value) {
    static bool is_too_large[TILTCART_MAX_VARIABLES];
    bool &is_large = is_too_large[id % TILTCART_MAX_VARIABLES];
    if (!is_large) show(value, Best());
    is_large |= tiltcart_length == TILTCART_MAX_VALUE;
    if (is_large) {
        tiltcart_length = 0;
        show_size(value);
    }
    tiltcart_variable(id);
}

// What was last put into a queue, a vector or a stack. A heap shows its top, which fits no pattern.
template <class T> void show_newest(int id, const T &, Rank<0>) { tiltcart_variable(id); }
template <class T> auto show_newest(int id, const T &from, Rank<1>) -> decltype(void(from.top())) {
    variable(id, from.top());
}
template <class T> auto show_newest(int id, const T &from, Rank<2>) -> decltype(void(from.back())) {
    variable(id, from.back());
}
template <class T> void put(int site, int id, const T &container) {
    if (tiltcart_begin(site)) {
        show_newest(id, container, Best());
        tiltcart_end();
    }
}

}  // namespace tiltcart
