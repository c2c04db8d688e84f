#include <stdio.h>

static char board[10][12];
static int queue[10000][5], seen[10][10][10][10];
static const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

static int search(void) {
    for (int head = 0, tail = 1; head < tail && queue[head][4] < 10; head++) {
        for (int way = 0; way < 4; way++) {
            int *next = queue[tail], moved[2] = {0, 0}, sunk[2];
            for (int i = 0; i < 2; i++) {
                int y = queue[head][2 * i], x = queue[head][2 * i + 1];
                for (; board[y][x] != 'O' && board[y + dy[way]][x + dx[way]] != '#'; moved[i]++) {
                    y += dy[way];
                    x += dx[way];
                }
                next[2 * i] = y;
                next[2 * i + 1] = x;
                sunk[i] = board[y][x] == 'O';
            }
            next[4] = queue[head][4] + 1;
            if (sunk[1]) continue;
            if (sunk[0]) return next[4];
            if (next[0] == next[2] && next[1] == next[3]) {
                int rear = moved[0] > moved[1] ? 0 : 2;
                next[rear] -= dy[way];
                next[rear + 1] -= dx[way];
            }
            if (!seen[next[0]][next[1]][next[2]][next[3]]++) tail++;
        }
    }
    return -1;
}

int main(void) {
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int y = 0; y < n && scanf("%11s", board[y]) == 1; y++) {
        for (int x = 0; x < m; x++) {
            int *marble = board[y][x] == 'R' ? queue[0] : board[y][x] == 'B' ? queue[0] + 2 : NULL;
            if (marble) {
                marble[0] = y;
                marble[1] = x;
            }
        }
    }
    printf("%d\n", search());
    return 0;
}
