// Baekjoon 13460. It has one mistake.
#include <cstdio>
#include <queue>

struct State {
    int ry, rx, by, bx, tilts;
};

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
char board[10][11];
bool seen[10][10][10][10];

int roll(int &y, int &x, int way) {
    int steps = 0;
    for (; board[y][x] != 'O' && board[y + dy[way]][x + dx[way]] != '#'; steps++) {
        y += dy[way];
        x += dx[way];
    }
    return steps;
}

int search(State start) {
    std::queue<State> queue;
    queue.push(start);
    while (!queue.empty() && queue.front().tilts < 10) {
        State now = queue.front();
        queue.pop();
        for (int way = 0; way < 4; way++) {
            State next = now;
            next.tilts++;
            int red = roll(next.ry, next.rx, way), blue = roll(next.by, next.bx, way);
            if (board[next.by][next.bx] == 'O') continue;
            if (board[next.ry][next.rx] == 'O') return next.tilts;
            if (next.ry == next.by && next.rx == next.bx) {
                if (red < blue) {
                    next.ry -= dy[way], next.rx -= dx[way];
                } else {
                    next.by -= dy[way], next.bx -= dx[way];
                }
            }
            if (seen[next.ry][next.rx][next.by][next.bx]) continue;
            seen[next.ry][next.rx][next.by][next.bx] = true;
            queue.push(next);
        }
    }
    return -1;
}

int main() {
    int rows, columns;
    State start = {};
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int y = 0; y < rows && scanf("%10s", board[y]) == 1; y++) {
        for (int x = 0; x < columns; x++) {
            if (board[y][x] == 'R') start.ry = y, start.rx = x;
            if (board[y][x] == 'B') start.by = y, start.bx = x;
        }
    }
    printf("%d\n", search(start));
}
