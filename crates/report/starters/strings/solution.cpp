#include <string>
#include <vector>
using namespace std;

int solution(vector<string> board) {
    int answer = 0;
    return answer;
}
