piece-0 = 말
piece-subject-0 = 말
places = 말을 { $first }에
play-choose = 갈 방향을 고르세요.

rule-waits = 제자리에 머물 수는 없습니다.
rule-leaves-maze = 격자 밖으로 나갑니다.
rule-hits-wall = { $row }행 { $column }열의 벽에 부딪힙니다.
broken-jumps = 한 번에 위, 아래, 왼쪽, 오른쪽으로 한 칸만 갈 수 있습니다.
step-missed-steps = { $after } { $turn }으로 움직여야 합니다.

fault-missing-direction = 가지 않는 방향이 있습니다
fault-missing-direction-fix = 벽을 돌아가려면 목표에서 멀어지는 쪽으로 가야 할 때도 있습니다. 첫 행과 첫 열을 포함한 모든 칸에서 네 방향을 다 살피세요.
fault-steps-for-cells = 칸이 아니라 이동 횟수를 셉니다
fault-steps-for-cells-fix = 시작 칸과 도착 칸도 세므로 1부터 시작해야 합니다.
fault-no-route-unnoticed = 길이 없는 경우를 알아채지 못합니다
fault-no-route-unnoticed-fix = 목표에 닿지 못하고 탐색이 끝나면, 목표 칸의 처음 값이 아니라 -1을 답해야 합니다.
fault-sides-swapped = 행과 열이 뒤바뀌었습니다
fault-sides-swapped-fix = 격자가 정사각형이라는 보장은 없습니다. 행 번호는 행의 수와, 열 번호는 열의 수와 비교하세요.
statement-rule-1 = 한 번에 변이 맞닿은 칸으로 한 칸 갑니다. 격자 밖으로는 나갈 수 없습니다.
