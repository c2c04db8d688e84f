// A breadth-first search over a cell and whether the lever is pulled.
#include <queue>
#include <string>
#include <tuple>
#include <vector>

int solution(std::vector<std::string> maps) {
    const int rows = maps.size(), columns = maps[0].size();
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    bool seen[100][100][2] = {};
    std::queue<std::tuple<int, int, bool, int>> queue;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            if (maps[y][x] == 'S') queue.push({y, x, false, 0});
        }
    }
    for (; !queue.empty(); queue.pop()) {
        const auto [row, column, is_pulled, steps] = queue.front();
        if (maps[row][column] == 'E' && is_pulled) return steps;
        for (int way = 0; way < 4; way++) {
            const int y = row + down[way], x = column + right[way];
            if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
            const bool after = is_pulled || maps[y][x] == 'L';
            if (maps[y][x] == 'X' || seen[y][x][after]) continue;
            seen[y][x][after] = true;
            queue.push({y, x, after, steps + 1});
        }
    }
    return -1;
}
