def solution(maze: list[list[int]]) -> int:
    answer = 0
    return answer
