/* Makes a program into a DLL that server.c can run on a thread. */
#include <windows.h>

int main(int, char **);

/* The linker sends the program's calls of `exit` here, so that they end the run and not the server. */
void __wrap_exit(int status) { ExitThread(status); }

__declspec(dllexport) DWORD WINAPI tiltcart_start(void *unused) {
    static char name[] = "program", *words[] = {name, NULL};
    (void)unused;
    return main(1, words);
}
