import java.util.*;

class Solution {
    public int solution(int[][] board) {
        int answer = 0;
        return answer;
    }
}
