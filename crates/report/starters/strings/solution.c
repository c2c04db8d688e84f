#include <stdlib.h>

int solution(const char *board[], size_t board_len) {
    int answer = 0;
    return answer;
}
