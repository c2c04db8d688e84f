/* Runs a C or C++ program on board after board, each time with fresh state, at a fraction of the
 * cost of starting it. The protocol is in docs/drivers.md.
 *
 * This is linked with the user's program, whose own `read` or `open` would replace the system's.
 * So it keeps to the names of standard C, and to others that no solution would use. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void send_done(int status) {
    printf("\001tiltcart done %d\n", status);
    fflush(stdout);
}

/* Answers any `ready`, and gives what follows the next `run`, or NULL at the end of the requests. */
static char *next_run(FILE *requests) {
    static char line[32];
    while (fgets(line, sizeof line, requests)) {
        if (strncmp(line, "run", 3) == 0) return line + 3;
        send_done(0);
    }
    return NULL;
}

#ifndef _WIN32
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The addresses that the judge's stack has and this machine's has not. */
static uintptr_t missing_stack[2];

static void on_bad_address(int number, siginfo_t *fault, void *context) {
    (void)context;
    uintptr_t address = (uintptr_t)fault->si_addr;
    if (missing_stack[0] <= address && address < missing_stack[1]) fputs("it has overflowed its stack\n", stderr);
    /* The same instruction then fails again, and ends the program as usual. */
    signal(number, SIG_DFL);
}

/* macOS allows a stack of only 64 MB, so an overflow there has to be told from a bad index. */
__attribute__((constructor(101))) static void watch_short_stack(void) {
    const uintptr_t judges = 512 << 20, margin = 1 << 20;
    static char spare[1 << 17];
    struct rlimit limit;
    uintptr_t top = (uintptr_t)&limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= judges) return;
    missing_stack[0] = top - judges;
    missing_stack[1] = top - limit.rlim_cur + margin;
    stack_t stack;
    struct sigaction action;
    memset(&stack, 0, sizeof stack);
    memset(&action, 0, sizeof action);
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    action.sa_sigaction = on_bad_address;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaltstack(&stack, NULL);
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
}

static void send_status(int status) {
    send_done(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

#if defined(__linux__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 32)
#include "rewind.h"
#else
#define serve_by_rewinding(requests, caller)
#endif

/* Runs before the program's own constructors. Each child returns from here into a new program. */
__attribute__((constructor(101))) static void serve(void) {
    if (!getenv("TILTCART_SERVE")) return;
    FILE *requests = fdopen(fcntl(0, F_DUPFD_CLOEXEC, 3), "r");
    if (!requests || !freopen("tiltcart-input.txt", "r", stdin)) _Exit(1);
    serve_by_rewinding(requests, serve);
    for (char *variant; (variant = next_run(requests));) {
        int status;
        if (*variant == ' ') setenv("TILTCART_VARIANT", variant, 1);
        /* The children share this file and its position. */
        lseek(0, 0, SEEK_SET);
        pid_t child = fork();
        if (child == 0) return;
        if (child < 0 || waitpid(child, &status, 0) < 0) _Exit(1);
        send_status(status);
    }
    _Exit(0);
}

#else
/* Windows has no fork. The program becomes a DLL, whose globals are new each time it is loaded. */
#include <io.h>
#include <windows.h>

int main(void) {
    /* The DLL has this executable's name. Wide letters hold a path in any script. */
    static WCHAR path[32768];
    GetModuleFileNameW(NULL, path, 32768);
    wcscpy(wcsrchr(path, L'.'), L".dll");
    FILE *requests = _fdopen(_dup(0), "r");
    for (char *variant; requests && (variant = next_run(requests));) {
        char setting[64];
        DWORD status;
        sprintf(setting, "TILTCART_VARIANT=%d", atoi(variant));
        _putenv(setting);
        if (!freopen("tiltcart-input.txt", "r", stdin)) return 1;
        HMODULE program = LoadLibraryW(path);
        if (!program) return 1;
        LPTHREAD_START_ROUTINE start = (LPTHREAD_START_ROUTINE)(void *)GetProcAddress(program, "tiltcart_start");
        HANDLE thread = CreateThread(NULL, 0, start, NULL, 0, NULL);
        if (!thread) return 1;
        WaitForSingleObject(thread, INFINITE);
        GetExitCodeThread(thread, &status);
        CloseHandle(thread);
        FreeLibrary(program);
        send_done((int)status);
    }
    return 0;
}
#endif
