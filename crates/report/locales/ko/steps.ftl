phase-tracing = 반례에서 코드가 어떻게 실행되는지 따라가고 있습니다.
phase-experimenting = 어느 줄이 원인인지 시험하고 있습니다.

step-heading-illegal-move = 처음 틀리는 곳: 규칙에 어긋나게 움직입니다
step-heading-missed-move = 처음 틀리는 곳: 해야 할 이동을 놓칩니다
step-heading-wrong-ending = 처음 틀리는 곳: 답을 잘못 정합니다
step-other-board = 위의 보드에서는 과정이 드러나지 않아서, 역시 틀리는 다음 보드로 보여 드립니다.
step-at-start = 시작 상태에서
step-after = { $plan } 순서로 움직인 뒤

step-illegal-slide = { $after } { $direction }으로 움직일 때, { $line }번째 줄에서는 { $places } 두고 있습니다.
step-illegal-steps = { $after } { $line }번째 줄이 { $places } 둡니다.
step-refused = { $line }번째 줄이 이 이동을 걸러 냅니다.
step-abandoned = 이 이동을 해 보기 전에 { $line }번째 줄에서 그만둡니다.
step-never-made = { $line }번째 줄이 그 직전 상태를 처리하는데, 거기서 넘기는 이동 가운데 이 이동이 없습니다.
step-not-won = { $after } 아직 풀리지 않았는데 { $line }번째 줄이 성공으로 칩니다.
step-win-not-used = 탐색이 { $plan } 순서까지 가고, 이는 { $moves } 만에 성공하는 길입니다. 그런데 { $line }번째 줄은 다른 답을 냅니다.
step-won-at-start = 시작 칸이 곧 도착 칸이어서 움직일 필요가 없는데, { $line }번째 줄은 그에 맞는 답을 내지 않습니다.
step-miscounted = 답은 { $plan } 순서로 움직인 뒤 { $line }번째 줄에서 나옵니다. { $moves } 만에 성공하는 길인데 다른 수를 답합니다.
step-no-win = 이 보드는 규칙 안에서는 풀 수 없는데, { $line }번째 줄이 풀 수 없을 때의 답을 내지 않습니다.

broken-leaves-line = { $piece }은 미끄러지는 행이나 열을 벗어날 수 없습니다.

panel-before = 이동 전
panel-rules = 규칙대로
panel-program = 내 코드
panel-missed = 놓친 이동
operand-true = 참이었습니다
operand-false = 거짓이었습니다
values-seen = 이때의 값: { $values }.
value-size = (크기 { $size })
crash-heading = { $line }번째 줄에서 런타임 에러가 납니다
endless-heading = { $line }번째 줄의 반복문이 끝나지 않습니다
endless-rounds = { $rounds }번 반복하는 동안 지켜봤는데, 조건에 쓰이는 값이 한 번도 바뀌지 않았습니다.

no-step-no-probes = 실행 과정을 기록하는 사본을 만들지 못했습니다.
no-step-other-problem = 어느 문제의 코드인지 알 수 없습니다.
no-step-differs = 실행 과정을 기록하는 사본이 원본과 다른 결과를 냈습니다. 초기화하지 않은 변수나 범위를 벗어난 인덱스가 있을 때 자주 그렇습니다.
no-step-too-long = 이 보드에서는 탐색이 너무 길어서 끝까지 따라갈 수 없습니다.
no-step-no-positions = 위치를 들고 다니는 변수를 찾지 못했습니다.
no-step-apart = 찾아낸 탐색은 말을 하나씩만 따라가는데, 그 길만으로는 무엇이 틀렸는지 드러나지 않습니다.
no-step-unproven = 따라간 과정에는 틀렸다고 할 만한 곳이 없었습니다.

order-heading = 방향 순서에 따라 답이 달라집니다
order-answers = 다음 보드에서 지금 코드의 답은 { $first }이고, 방향 순서만 아래 표시처럼 바꾸면 { $second }입니다. 정답은 { $right }입니다.
order-cause = 모든 방향을 같은 상태에서 시도한다면 순서는 상관없어야 합니다. 한 방향에서 바꾼 플래그나 방문 표시가 다음 방향까지 남아 있는지, 모든 방향을 해 보기 전에 끝내지는 않는지 살펴보세요.

fault-example = 다음 { $board }에서는 이 실수만 드러납니다. 정답은 { $right }인데 코드의 답은 { $got }입니다.
twin-cell = 정답이 같고 { $row }행 { $column }열만 다른 다음 보드는 맞힙니다.
twin-turned = 같은 보드를 돌리거나 뒤집은 다음 보드는 맞힙니다. 방향마다 처리가 다르다는 뜻입니다.

phase-fixing = 고칠 방법을 찾고 있습니다. 지금까지 { $edits }가지를 시도했습니다.
phase-verifying = 고친 코드를 처음부터 다시 검사하고 있습니다. 보드 { $boards }개를 실행했습니다.
no-step-unsupported = 실행 과정은 Python, C, C++, Java, JavaScript만 따라갈 수 있습니다.
step-missed-slide = { $after } { $direction }으로 움직여야 합니다.
no-step = 처음 틀리는 곳은 찾지 못했습니다. { $cause }
no-step-too-large = 코드가 64 KiB를 넘거나 150단계보다 깊게 중첩되어 있습니다.
no-cell = 보드 밖
work-heading = 같은 일을 몇 번이고 되풀이합니다
work-cell = 이 { $board }에서 탐색이 { $cell } 칸을 { $times }번 꺼냅니다
work-position = 이 { $board }에서 탐색이 { $places } 둔 상태를 { $times }번 꺼냅니다
work-enough-once = . 한 번이면 충분합니다.
work-enough = . { $count }번이면 충분합니다.
work-cut = 따라간 부분만 센 횟수입니다.
work-map = 칸마다 꺼낸 횟수
