#include <iostream>
#include <vector>
using namespace std;

struct Point {
    int y, x;
    bool operator==(const Point& other) const { return y == other.y && x == other.x; }
};
vector<vector<int>> board;
bool visit[2][4][4], done[2];
const int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};

bool step(int cart, Point from, int way, Point& to) {
    to = done[cart] ? from : Point{from.y + dy[way], from.x + dx[way]};
    if (to.y < 0 || to.x < 0 || to.y >= (int)board.size() || to.x >= (int)board[0].size()) return false;
    return done[cart] ? way == 0 : board[to.y][to.x] != 5 && !visit[cart][to.y][to.x];
}

int search(Point red, Point blue, int turns) {
    if (done[0] && done[1]) return turns;
    int best = 99;
    for (int i = 0; i < 16; i++) {
        Point r, b;
        if (!step(0, red, i / 4, r) || !step(1, blue, i % 4, b)) continue;
        if (r == b) continue;
        if (r == blue && b == red) continue;
        bool was[] = {done[0], done[1]};
        visit[0][r.y][r.x] = visit[1][b.y][b.x] = true;
        done[0] = board[r.y][r.x] == 3, done[1] = board[b.y][b.x] == 4;
        best = min(best, search(r, b, turns + 1));
        done[0] = was[0], done[1] = was[1];
        visit[0][r.y][r.x] = visit[1][b.y][b.x] = false;
    }
    return best;
}

int solution(vector<vector<int>> maze) {
    board = maze;
    Point at[6] = {};
    for (int y = 0; y < (int)maze.size(); y++)
        for (int x = 0; x < (int)maze[0].size(); x++) at[maze[y][x]] = {y, x};
    visit[0][at[1].y][at[1].x] = visit[1][at[2].y][at[2].x] = true;
    return search(at[1], at[2], 0) % 99;
}

int main() { cout << solution({{1, 4}, {0, 0}, {2, 3}}) << endl; }
