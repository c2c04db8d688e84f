/* Runs a program again and again in one address space, and puts its memory back in between.
 * Nearly all that `fork` costs is copying page tables and faulting pages in, and this does neither.
 *
 * It needs Linux and a static glibc, where all of the library's state is in three places: the
 * program's data, its thread-local block, and the heap that follows that block. */
#include <link.h>
#include <malloc.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/single_threaded.h>

/* Past this many bytes, copying them back takes longer than a fork. */
enum { MOST_REWOUND = 2 << 20 };
/* More stack than the server uses, with its copy of the data and of the heap. */
enum { SERVER_STACK = 4 * MOST_REWOUND };
/* Room for a program to overrun a local array without reaching the server's own variables. */
enum { STACK_MARGIN = 1 << 16 };

extern char __data_start[], _end[];
extern void (*__init_array_start[])(void), (*__init_array_end[])(void);
extern int main(int, char **, char **);

static int find_thread_block(struct dl_phdr_info *program, size_t size, void *found) {
    (void)size;
    *(char **)found = program->dlpi_tls_data;
    return 1;
}

/* Does what the C library would, once the constructor `last_run` had returned. */
__attribute__((noinline, noreturn)) static void start_program(void (*last_run)(void), char *variant) {
    volatile char margin[STACK_MARGIN];
    char *arguments[] = {"program", NULL};
    void (**constructor)(void) = __init_array_start;
    margin[0] = 0;
    if (*variant == ' ') setenv("TILTCART_VARIANT", variant, 1);
    while (*constructor++ != last_run) continue;
    while (constructor < __init_array_end) (*constructor++)();
    exit(main(1, arguments, __environ) + margin[0]);
}

/* A new process has a stack of zeros, and some programs depend on it. */
static void clear_stack(uintptr_t top, size_t size) {
    uintptr_t page = getauxval(AT_PAGESZ), end = (top - STACK_MARGIN / 2) & -page, start = (top - size) & -page;
    /* This reports the part that was never mapped as an error, and still clears the rest. */
    madvise((void *)start, end - start, MADV_DONTNEED);
}

/* Serves requests from the constructor `caller`. It returns only if this program cannot be rewound. */
static void serve_by_rewinding(FILE *requests, void (*caller)(void)) {
    char *heap = NULL;
    struct rlimit stack;
    int is_static = getauxval(AT_BASE) == 0;
    if (!is_static || getrlimit(RLIMIT_STACK, &stack) != 0) return;
    if (stack.rlim_cur == RLIM_INFINITY || stack.rlim_cur < 2 * SERVER_STACK) return;
    dl_iterate_phdr(find_thread_block, &heap);
    char *heap_end = sbrk(0);
    size_t data_size = _end - __data_start, heap_size = heap_end - heap;
    if (data_size > MOST_REWOUND || heap_size > MOST_REWOUND) return;
    /* A block that is mapped apart from the heap would never be given back. */
    mallopt(M_MMAP_MAX, 0);
    char saved[data_size + heap_size];
    memcpy(saved, __data_start, data_size);
    memcpy(saved + data_size, heap, heap_size);
    for (char *variant; (variant = next_run(requests));) {
        int status;
        lseek(0, 0, SEEK_SET);
        /* The child has this memory, but open files, signals and an exit of its own. */
        pid_t child = vfork();
        if (child == 0) start_program(caller, variant);
        if (child < 0 || waitpid(child, &status, 0) < 0) _Exit(1);
        int had_threads = !__libc_single_threaded;
        sbrk(heap_end - (char *)sbrk(0));
        memcpy(__data_start, saved, data_size);
        memcpy(heap, saved + data_size, heap_size);
        clear_stack((uintptr_t)saved, stack.rlim_cur - SERVER_STACK);
        send_status(status);
        /* A thread's stack is mapped apart from the heap too. */
        if (had_threads) return;
    }
    _Exit(0);
}
