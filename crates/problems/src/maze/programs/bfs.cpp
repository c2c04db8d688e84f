// A breadth-first search, which walls a cell up as it queues it.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int rows, columns;
    std::cin >> rows >> columns;
    std::vector<std::string> board(rows);
    for (std::string &row : board) std::cin >> row;
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    std::queue<std::tuple<int, int, int>> queue;
    for (queue.push({0, 0, 1}); !queue.empty(); queue.pop()) {
        const auto [row, column, cells] = queue.front();
        if (row == rows - 1 && column == columns - 1) std::cout << cells << "\n";
        for (int way = 0; way < 4; way++) {
            const int y = row + down[way], x = column + right[way];
            if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
            if (board[y][x] == '0') continue;
            board[y][x] = '0';
            queue.push({y, x, cells + 1});
        }
    }
}
