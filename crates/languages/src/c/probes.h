/* What the probes in a traced C or C++ program call. The format is in docs/drivers.md.
 * It comes before the program, so it includes as little as it can. */
#include <stdio.h>

enum { TILTCART_MAX_VALUE = 2222, TILTCART_MAX_VARIABLES = 4096 };
static int tiltcart_events_left = 11111;
static FILE *tiltcart_file;
/* The value being written. One that fills this is too large. */
static char tiltcart_value[TILTCART_MAX_VALUE + 1];
static int tiltcart_length;
static unsigned long long tiltcart_latest_hash[TILTCART_MAX_VARIABLES];

static inline void tiltcart_letter(char letter) {
    if (tiltcart_length < TILTCART_MAX_VALUE) tiltcart_value[tiltcart_length++] = letter;
}

static inline void tiltcart_close(const char *text) {
    while (*text) tiltcart_letter(*text++);
}

/* Starts an item, after a comma unless it is the first of its list. */
static inline void tiltcart_open(const char *text) {
    char last = tiltcart_length ? tiltcart_value[tiltcart_length - 1] : '[';
    if (last != '[' && last != '{' && last != ':') tiltcart_letter(',');
    tiltcart_close(text);
}

static inline void tiltcart_number(long long number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", number);
    tiltcart_open(digits);
}

static inline void tiltcart_text(const char *text, size_t most) {
    tiltcart_open("\"");
    for (size_t index = 0; index < most; index++) {
        char letter = text[index];
        tiltcart_letter(letter < ' ' || letter > '~' || letter == '"' || letter == '\\' ? ' ' : letter);
    }
    while (tiltcart_value[tiltcart_length - 1] == ' ') tiltcart_length--;
    tiltcart_close("\"");
}

/* Ends a variable's value, and writes it if it has changed. */
static inline void tiltcart_variable(int variable) {
    unsigned long long hash = 1;
    if (tiltcart_length == TILTCART_MAX_VALUE) tiltcart_length = 0;
    for (int index = 0; index < tiltcart_length; index++) hash = hash * 1000003 + tiltcart_value[index];
    if (variable >= TILTCART_MAX_VARIABLES || tiltcart_latest_hash[variable] != hash) {
        fprintf(tiltcart_file, "\t%d %.*s", variable, tiltcart_length, tiltcart_value);
        if (variable < TILTCART_MAX_VARIABLES) tiltcart_latest_hash[variable] = hash;
    }
    tiltcart_length = 0;
}

static inline int tiltcart_begin(int site) {
    if (tiltcart_events_left <= 0) return 0;
    if (!tiltcart_file) tiltcart_file = fopen("tiltcart-trace.txt", "wb");
    tiltcart_events_left--;
    return tiltcart_file && fprintf(tiltcart_file, "%d", site) > 0;
}

/* Each event is flushed, as the next statement may crash. */
static inline void tiltcart_end(void) {
    fputc('\n', tiltcart_file);
    fflush(tiltcart_file);
}

static inline int tiltcart_outcome(int site, int value) {
    if (tiltcart_begin(site)) {
        if (value) fputc('+', tiltcart_file);
        tiltcart_end();
    }
    return value;
}

static inline void tiltcart_leave(char *frame) {
    (void)frame;
    if (tiltcart_events_left > 0 && tiltcart_file) {
        fputc('-', tiltcart_file);
        tiltcart_end();
    }
}
