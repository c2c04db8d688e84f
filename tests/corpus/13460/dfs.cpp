#include <bits/stdc++.h>
using namespace std;

string grid;
int width, best = 11;
set<pair<int, int>> path;

int roll(int cell, int step) {
    while (grid[cell] != 'O' && grid[cell + step] != '#') cell += step;
    return cell;
}

void dfs(int red, int blue, int count) {
    if (count >= best || !path.insert({red, blue}).second) return;
    for (int step : {width, -width, 1, -1}) {
        int r = roll(red, step), b = roll(blue, step);
        if (grid[b] == 'O') continue;
        if (grid[r] == 'O') {
            best = min(best, count + 1);
            continue;
        }
        if (r == b) (abs(r - red) > abs(b - blue) ? r : b) -= step;
        dfs(r, b, count + 1);
    }
    path.erase({red, blue});
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int height;
    cin >> height >> width;
    for (string row; cin >> row;) grid += row;
    dfs(grid.find('R'), grid.find('B'), 0);
    cout << (best > 10 ? -1 : best);
}
