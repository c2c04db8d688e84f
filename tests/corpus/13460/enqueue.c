#include <stdio.h>

struct pos { int y, x; };
struct item { struct pos red, blue; int turn; };

int n, m, front, rear;
char map[10][11], seen[10][10][10][10];
struct item items[10000];
int dy[4] = {1, 0, -1, 0};
int dx[4] = {0, 1, 0, -1};

void enqueue(struct pos red, struct pos blue, int turn) {
    if (seen[red.y][red.x][blue.y][blue.x]) return;
    seen[red.y][red.x][blue.y][blue.x] = 1;
    items[rear].red = red;
    items[rear].blue = blue;
    items[rear].turn = turn;
    rear++;
}

int slide(struct pos *p, int d) {
    int steps = 0;
    for (; map[p->y][p->x] != 'O' && map[p->y + dy[d]][p->x + dx[d]] != '#'; steps++) {
        p->y += dy[d];
        p->x += dx[d];
    }
    return steps;
}

int main(void) {
    struct pos red = {0, 0}, blue = {0, 0};
    int i, j, result = -1;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (i = 0; i < n && scanf("%10s", map[i]) == 1; i++) {
        for (j = 0; j < m; j++) {
            if (map[i][j] == 'R') red.y = i, red.x = j;
            if (map[i][j] == 'B') blue.y = i, blue.x = j;
        }
    }
    enqueue(red, blue, 0);
    while (front < rear) {
        struct item *now = &items[front++];
        if (now->turn > 10) break;
        if (map[now->red.y][now->red.x] == 'O') {
            result = now->turn;
            break;
        }
        for (i = 0; i < 4; i++) {
            struct pos r = now->red, b = now->blue;
            int rs = slide(&r, i);
            int bs = slide(&b, i);
            if (map[b.y][b.x] == 'O') continue;
            if (r.y == b.y && r.x == b.x) {
                if (rs > bs) r.y -= dy[i], r.x -= dx[i];
                else b.y -= dy[i], b.x -= dx[i];
            }
            enqueue(r, b, now->turn + 1);
        }
    }
    printf("%d\n", result);
    return 0;
}
