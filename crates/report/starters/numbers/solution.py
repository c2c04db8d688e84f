def solution(board):
    answer = 0
    return answer
