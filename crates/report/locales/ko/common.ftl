error-label = 오류:
warning-label = 경고:
cannot-print = 결과를 출력하지 못했습니다: { $cause }
searching = 탐색하고 있습니다. 답은 { $moves } 이상이고, 메모리를 { $memory } MiB 사용하고 있습니다.
memory-lowered = 남은 메모리가 --memory-limit보다 적어서 제한을 { $memory } MiB로 낮춥니다

## 보드와 답

tilt-board = { $size } 구슬 보드
cart-maze = { $size } 수레 퍼즐판
tilts = { $count }번
turns = { $count }턴
solved = { $moves } 성공합니다
unsolvable = 풀 수 없습니다
over-max-moves = { $moves } 안에는 풀 수 없습니다
out-of-time = 제한 시간 안에 답을 찾지 못했습니다. 풀 수 있더라도 { $moves } 이상 움직여야 합니다
out-of-memory = 메모리가 모자라 답을 찾지 못했습니다. 풀 수 있더라도 { $moves } 이상 움직여야 합니다
plan = 이동 순서: { $plan }
routes = 빨강 { $red }, 파랑 { $blue }
plan-count = 최단 경로는 { $count }가지입니다.
plan-count-at-least = 최단 경로는 { $count }가지 이상입니다.
plans-not-counted = 제한에 걸려 최단 경로를 다 세지 못했습니다
other-puzzle = 이 입력은 { $board }입니다. { $judge }번은 다른 퍼즐 문제입니다
judge-limits-tilt = { $judge }번의 입력 조건(10x10 이하, 가장자리는 모두 벽, R·B·O 하나씩)에 맞지 않지만 그대로 풉니다
judge-limits-carts = { $judge }번의 입력 조건(4x4 이하)에 맞지 않지만 그대로 풉니다

## 그림

start = 시작
legend-tilt = R B 구슬   r b 구르기 전 자리   < > ^ v 굴러간 길   O 구멍   @ 빠짐
legend-carts = R B 수레   * 도착 칸   < > ^ v 지나온 길
legend-maze = R B 수레   * 도착 칸
too-large-to-draw = 보드가 너무 커서 여기에는 그리지 않습니다. `tiltcart render`로 그림 파일을 만들 수 있습니다.
moves-left-out = (중간의 { $count }번은 생략합니다)

## 이동 순서 확인

plan-bad-letter = 이동 순서 `{ $plan }`의 { $column }번째 글자가 `{ $letter }`입니다. U, D, L, R만 사용할 수 있습니다
plan-wants-one = 구슬 보드의 이동 순서는 LDRDL처럼 하나만 적어 주세요. 지금은 { $found }개입니다
plan-wants-two = 수레의 이동 순서는 R DL처럼 빨강, 파랑 차례로 두 개를 적어 주세요. 지금은 { $found }개입니다
check-shortest = { $moves } 성공합니다. 최단 경로가 맞습니다.
check-longer = { $moves } 성공하지만 최단 경로는 아닙니다. { $fewest }이면 됩니다: { $plan }
check-unsure = { $moves } 성공합니다. 제한에 걸려 최단인지는 확인하지 못했습니다. 적어도 { $fewest }은 움직여야 합니다.
check-unfinished = 규칙은 어기지 않았지만 { $moves } 움직인 뒤에도 퍼즐이 풀리지 않았습니다.
check-illegal = { $number }번째 이동이 규칙에 어긋납니다. { $reason }
red-cart = 빨간 수레
blue-cart = 파란 수레
rule-blue-drops = 파란 구슬이 구멍에 빠집니다. 빨간 구슬과 같이 빠져도 실패입니다.
rule-already-won = 이미 성공했는데 이동이 더 남아 있습니다.
rule-waits = { $cart }는 아직 도착하지 않았으므로 반드시 움직여야 합니다.
rule-leaves-goal = { $cart }는 이미 도착했으므로 움직일 수 없습니다.
rule-leaves-maze = { $cart }가 퍼즐판 밖으로 나갑니다.
rule-hits-wall = { $cart }가 { $row }행 { $column }열의 벽에 부딪힙니다.
rule-revisits = { $cart }는 { $row }행 { $column }열을 이미 방문했습니다.
rule-shared-cell = 두 수레가 동시에 { $row }행 { $column }열로 들어갑니다.
rule-swap = 수레끼리 자리를 바꿀 수는 없습니다.
rule-illegal = 규칙상 할 수 없는 이동입니다.
in-tilts = { $count }번 기울여
in-turns = { $count }턴 만에
turn-number = { $number }턴
drops-both = 둘 다 빠짐
drops-red = 빨강 빠짐
drops-blue = 파랑 빠짐
