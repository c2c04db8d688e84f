// Dijkstra's search over a cell and whether the road runs level there.
#include <set>
#include <tuple>
#include <vector>

int solution(std::vector<std::vector<int>> board) {
    const int rows = board.size(), columns = rows;
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    bool done[25][25][2] = {};
    std::set<std::tuple<int, int, int, bool>> open = {{0, 0, 0, false}, {0, 0, 0, true}};
    for (; !open.empty(); open.erase(open.begin())) {
        const auto [cost, row, column, is_level] = *open.begin();
        if (row == rows - 1 && column == columns - 1) return cost;
        if (done[row][column][is_level]) continue;
        done[row][column][is_level] = true;
        for (int way = 0; way < 4; way++) {
            const int y = row + down[way], x = column + right[way];
            if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
            const int price = (y == row) == is_level ? 100 : 600;
            if (board[y][x] == 0) open.insert({cost + price, y, x, y == row});
        }
    }
    return -1;
}
