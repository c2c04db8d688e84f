function solution(board) {
  let answer = 0;
  return answer;
}
