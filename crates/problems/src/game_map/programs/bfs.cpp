// A breadth-first search, which walls a cell up as it queues it.
#include <queue>
#include <tuple>
#include <vector>

int solution(std::vector<std::vector<int>> maps) {
    const int rows = maps.size(), columns = maps[0].size();
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    std::queue<std::tuple<int, int, int>> queue;
    for (queue.push({0, 0, 1}); !queue.empty(); queue.pop()) {
        const auto [row, column, cells] = queue.front();
        if (row == rows - 1 && column == columns - 1) return cells;
        for (int way = 0; way < 4; way++) {
            const int y = row + down[way], x = column + right[way];
            if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
            if (maps[y][x] == 0) continue;
            maps[y][x] = 0;
            queue.push({y, x, cells + 1});
        }
    }
    return -1;
}
