import java.util.*;

class Solution {
    public int solution(String[] board) {
        int answer = 0;
        return answer;
    }
}
