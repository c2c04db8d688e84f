/* Reads a maze, and prints what the submitted solution returns. Both functions are weak, so a
 * submission may be an ordinary program instead. */
#include <stdio.h>
#include <unistd.h>

enum { SIDE = 4 };

__attribute__((weak)) int solution(int **maze, size_t maze_rows, size_t maze_cols);

__attribute__((weak)) int main(void) {
    int cells[SIDE][SIDE] = {{0}};
    int *maze[] = {cells[0], cells[1], cells[2], cells[3]};
    size_t rows, columns;
    if (scanf("%zu %zu", &rows, &columns) != 2) return 1;
    for (size_t cell = 0; cell < rows * columns; cell++) {
        if (scanf("%d", &cells[cell / columns][cell % columns]) != 1) return 1;
    }
    /* Only what it returns counts, as on Programmers. */
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    dprintf(output, "%d\n", solution(maze, rows, columns));
    return 0;
}
