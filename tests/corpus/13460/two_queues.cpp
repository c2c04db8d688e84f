#include <iostream>
#include <queue>
using namespace std;

int N, M;
char board[12][12];
bool check[12][12][12][12];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
queue<pair<int, int>> redQ, blueQ;

void go(int &r, int &c, int &moved, int d) {
    while (board[r + dr[d]][c + dc[d]] != '#' && board[r][c] != 'O') {
        r += dr[d];
        c += dc[d];
        moved++;
    }
}

int main() {
    cin >> N >> M;
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= M; j++) {
            cin >> board[i][j];
            if (board[i][j] == 'R') redQ.push(make_pair(i, j));
            if (board[i][j] == 'B') blueQ.push(make_pair(i, j));
        }
    }
    int time = 0;
    while (!redQ.empty() && time <= 10) {
        int size = redQ.size();
        while (size--) {
            int rr = redQ.front().first;
            int rc = redQ.front().second;
            int br = blueQ.front().first;
            int bc = blueQ.front().second;
            redQ.pop();
            blueQ.pop();
            if (board[br][bc] == 'O') continue;
            if (board[rr][rc] == 'O') {
                cout << time << "\n";
                return 0;
            }
            for (int d = 0; d < 4; d++) {
                int nrr = rr, nrc = rc, nbr = br, nbc = bc, rm = 0, bm = 0;
                go(nrr, nrc, rm, d);
                go(nbr, nbc, bm, d);
                if (nrr == nbr && nrc == nbc && board[nrr][nrc] != 'O') {
                    if (rm > bm) {
                        nrr -= dr[d];
                        nrc -= dc[d];
                    } else {
                        nbr -= dr[d];
                        nbc -= dc[d];
                    }
                }
                if (check[nrr][nrc][nbr][nbc]) continue;
                check[nrr][nrc][nbr][nbc] = true;
                redQ.push({nrr, nrc});
                blueQ.push({nbr, nbc});
            }
        }
        time++;
    }
    cout << -1 << "\n";
    return 0;
}
