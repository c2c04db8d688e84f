#include <stdio.h>

int rows, columns;
char board[1000][1001];

int main(void) {
    scanf("%d %d", &rows, &columns);
    for (int row = 0; row < rows; row++) scanf("%1000s", board[row]);

    int answer = -1;
    printf("%d\n", answer);
    return 0;
}
