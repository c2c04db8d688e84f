#include <stddef.h>

static int cells[36], best = 99;

static int is_open(int cell, unsigned long long track) {
    return cells[cell] != 5 && !(track >> cell & 1);
}

static void search(int red, int blue, unsigned long long reds, unsigned long long blues, int turns) {
    static const int steps[] = {6, 1, -6, -1, 0};
    if (turns >= best) return;
    if (cells[red] == 3 && cells[blue] == 4) best = turns;
    reds |= 1ULL << red;
    blues |= 1ULL << blue;
    for (int i = 0; i < 25; i++) {
        int r = red + steps[i / 5], b = blue + steps[i % 5];
        if (cells[red] == 3 ? r != red : !is_open(r, reds)) continue;
        if (cells[blue] == 4 ? b != blue : !is_open(b, blues)) continue;
        if (r != b && (r != blue || b != red)) search(r, b, reds, blues, turns + 1);
    }
}

int solution(int **maze, size_t maze_rows, size_t maze_cols) {
    int at[6] = {0};
    for (size_t cell = 0; cell < 36; cell++) {
        size_t y = cell / 6 - 1, x = cell % 6 - 1;
        cells[cell] = y < maze_rows && x < maze_cols ? maze[y][x] : 5;
        at[cells[cell]] = (int)cell;
    }
    search(at[1], at[2], 0, 0, 0);
    return best % 99;
}
