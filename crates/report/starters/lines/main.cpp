#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int rows, columns;
    cin >> rows >> columns;
    vector<string> board(rows);
    for (string &row : board) cin >> row;

    int answer = -1;
    cout << answer << "\n";
}
