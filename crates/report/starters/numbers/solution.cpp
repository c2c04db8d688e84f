#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
    int answer = 0;
    return answer;
}
