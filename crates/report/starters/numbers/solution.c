#include <stdlib.h>

int solution(int **board, size_t board_rows, size_t board_cols) {
    int answer = 0;
    return answer;
}
