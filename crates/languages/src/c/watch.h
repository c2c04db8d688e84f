/* Goes before an edited copy, to print its moves and to force one test. See watch.rs. */
#include <stdarg.h>
#include <stdio.h>

static int tiltcart_moves, tiltcart_tests;
/* One bit for each hash of a move that has been printed. */
static unsigned char tiltcart_printed[1 << 14];

static inline void tiltcart_move(int count, ...) {
    char line[160];
    unsigned hash = 0;
    int length = 0;
    va_list values;
    if (++tiltcart_moves > 20000) return;
    va_start(values, count);
    for (int index = 0; index < count; index++) {
        int value = va_arg(values, int);
        hash = (hash + (unsigned)value + 1) * 2654435761U;
        length += snprintf(line + length, sizeof line - (size_t)length, ",%d", value);
    }
    va_end(values);
    hash >>= 15;
    if (tiltcart_printed[hash / 8] >> hash % 8 & 1) return;
    tiltcart_printed[hash / 8] |= (unsigned char)(1 << hash % 8);
    printf("#tiltcart [%s]\n", line + 1);
    /* `cout` may have a buffer of its own, whose text must not land inside this line. */
    fflush(stdout);
}

static inline int tiltcart_turn(int test, int nth) { return test != (++tiltcart_tests == nth); }
