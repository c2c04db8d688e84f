// A breadth-first search over a cell and how many walls are broken.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

bool seen[1000][1000][2];

int main() {
    std::ios::sync_with_stdio(false);
    int rows, columns;
    std::cin >> rows >> columns;
    std::vector<std::string> board(rows);
    for (std::string &row : board) std::cin >> row;
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    std::queue<std::tuple<int, int, int, int>> queue;
    for (queue.push({0, 0, 0, 1}); !queue.empty(); queue.pop()) {
        const auto [row, column, broken, cells] = queue.front();
        if (row == rows - 1 && column == columns - 1) {
            std::cout << cells << "\n";
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            const int y = row + down[way], x = column + right[way];
            if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
            const int after = broken + (board[y][x] == '1');
            if (after > 1 || seen[y][x][after]) continue;
            seen[y][x][after] = true;
            queue.push({y, x, after, cells + 1});
        }
    }
    std::cout << "-1\n";
}
