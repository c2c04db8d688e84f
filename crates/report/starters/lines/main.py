rows, columns = map(int, input().split())
board = [list(input().strip()) for _ in range(rows)]

answer = -1
print(answer)
