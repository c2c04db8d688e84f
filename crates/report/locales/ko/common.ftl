error-label = 오류:
warning-label = 경고:
cannot-print = 결과를 출력하지 못했습니다: { $cause }
searching = 탐색하고 있습니다. 답은 { $moves } 이상이고, 메모리를 { $memory } MiB 사용하고 있습니다.
memory-lowered = 남은 메모리가 --memory-limit보다 적어서 제한을 { $memory } MiB로 낮춥니다

## 보드와 답

moves = { $count }번
solved = { $moves } 성공합니다
unsolvable = 풀 수 없습니다
over-max-moves = { $moves } 안에는 풀 수 없습니다
out-of-time = 제한 시간 안에 답을 찾지 못했습니다. 풀 수 있더라도 { $moves } 이상 움직여야 합니다
out-of-memory = 메모리가 모자라 답을 찾지 못했습니다. 풀 수 있더라도 { $moves } 이상 움직여야 합니다
plan = 이동 순서: { $plan }
plan-count = 최단 경로는 { $count }가지입니다.
plan-count-at-least = 최단 경로는 { $count }가지 이상입니다.
plans-not-counted = 제한에 걸려 최단 경로를 다 세지 못했습니다
plans-not-for-problem = --count-plans는 구슬 보드와 수레 미로에서만 셀 수 있습니다
other-puzzle = 이 입력은 { $board }입니다. { $judge }번은 다른 퍼즐 문제입니다

## 그림

start = 시작
too-large-to-draw = 보드가 너무 커서 여기에는 그리지 않습니다. `tiltcart render`로 그림 파일을 만들 수 있습니다.
moves-left-out = (중간의 { $count }번은 생략합니다)

## 이동 순서 확인

plan-bad-letter = 이동 순서 `{ $plan }`의 { $column }번째 글자가 `{ $letter }`입니다. U, D, L, R만 사용할 수 있습니다
plan-wants-one = 이동 순서는 LDRDL처럼 하나만 적어 주세요. 지금은 { $found }개입니다
check-shortest = { $moves } 성공합니다. 최단 경로가 맞습니다.
check-longer = { $moves } 성공하지만 최단 경로는 아닙니다. { $fewest }이면 됩니다: { $plan }
check-unsure = { $moves } 성공합니다. 제한에 걸려 최단인지는 확인하지 못했습니다. 적어도 { $fewest }은 움직여야 합니다.
check-unfinished = 규칙은 어기지 않았지만 { $moves } 움직인 뒤에도 퍼즐이 풀리지 않았습니다.
check-illegal = { $number }번째 이동이 규칙에 어긋납니다. { $reason }
rule-already-won = 이미 성공했는데 이동이 더 남아 있습니다.
in-moves = { $count }번 만에
turn-number = { $number }턴
max-moves-not-for-problem = 이동마다 비용이 다른 문제에는 --max-moves를 쓸 수 없습니다
