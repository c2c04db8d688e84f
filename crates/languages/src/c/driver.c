/* Calls a C or C++ `solution` for tiltcart. The protocol is in docs/drivers.md.
 * The program comes first, so that no header of ours can clash with its names. */
#define main tiltcart_users_main
#include TILTCART_PROGRAM
#undef main
#undef int

#include <stdio.h>
#ifdef __cplusplus
#include <vector>
#endif

enum { TILTCART_SIDE = 4 };

int main(void) {
    static int tiltcart_cells[TILTCART_SIDE][TILTCART_SIDE];
    size_t tiltcart_rows = 0, tiltcart_columns = 0, tiltcart_column = 0;
    int tiltcart_letter;
    FILE *tiltcart_input = fopen("tiltcart-input.txt", "r");
    if (tiltcart_input == NULL) return 1;
    while ((tiltcart_letter = fgetc(tiltcart_input)) != EOF && tiltcart_rows < TILTCART_SIDE) {
        if (tiltcart_letter >= '0' && tiltcart_letter <= '5' && tiltcart_column < TILTCART_SIDE) {
            tiltcart_cells[tiltcart_rows][tiltcart_column++] = tiltcart_letter - '0';
        } else if (tiltcart_letter == ']' && tiltcart_column > 0) {
            tiltcart_columns = tiltcart_column;
            tiltcart_column = 0;
            tiltcart_rows++;
        }
    }
    fclose(tiltcart_input);

#ifdef __cplusplus
    std::vector<std::vector<int>> tiltcart_maze;
    for (size_t tiltcart_row = 0; tiltcart_row < tiltcart_rows; tiltcart_row++) {
        const int *tiltcart_first = tiltcart_cells[tiltcart_row];
        tiltcart_maze.emplace_back(tiltcart_first, tiltcart_first + tiltcart_columns);
    }
    long long tiltcart_result = solution(tiltcart_maze);
#else
    int *tiltcart_maze[] = {tiltcart_cells[0], tiltcart_cells[1], tiltcart_cells[2], tiltcart_cells[3]};
    long long tiltcart_result = solution(tiltcart_maze, tiltcart_rows, tiltcart_columns);
#endif
    printf("\001tiltcart return %lld\n", tiltcart_result);
    return 0;
}
