#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int dy[5] = {-1, 1, 0, 0, 0};
const int dx[5] = {0, 0, -1, 1, 0};

int solution(vector<vector<int>> maze) {
    int n = maze.size(), m = maze[0].size();
    int where[6][2] = {};
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) where[maze[y][x]][0] = y, where[maze[y][x]][1] = x;
    auto blocked = [&](int y, int x, int mask) {
        return y < 0 || y >= n || x < 0 || x >= m || maze[y][x] == 5 || (mask >> (y * m + x) & 1);
    };
    queue<tuple<int, int, int, int, int, int, int>> q;
    q.emplace(where[1][0], where[1][1], where[2][0], where[2][1], 0, 0, 0);
    while (!q.empty()) {
        auto [ry, rx, by, bx, reds, blues, turn] = q.front();
        q.pop();
        bool redDone = maze[ry][rx] == 3;
        bool blueDone = maze[by][bx] == 4;
        if (redDone && blueDone) return turn;
        reds |= 1 << (ry * m + rx);
        blues |= 1 << (by * m + bx);
        for (int i = 0; i < 5; i++) {
            int nry = ry + dy[i], nrx = rx + dx[i];
            if (redDone ? i != 4 : blocked(nry, nrx, reds)) continue;
            for (int j = 0; j < 5; j++) {
                int nby = by + dy[j], nbx = bx + dx[j];
                if (blueDone ? j != 4 : blocked(nby, nbx, blues)) continue;
                if (nry == nby && nrx == nbx) continue;
                if (nry == by && nrx == bx && nby == ry && nbx == rx) continue;
                q.push({nry, nrx, nby, nbx, reds, blues, turn + 1});
            }
        }
    }
    return 0;
}
