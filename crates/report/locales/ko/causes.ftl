# 각 문장은 docs/steps.md에 적힌 근거만 주장합니다.

causes-heading = 고쳐 볼 줄 { $count }개 (가능성이 높은 순서)

leftover-value = `{ $name }` 값이 { $value }입니다
leftover-key = `{ $name }`에 그 키가 이미 들어 있습니다
leftover-no-key = `{ $name }`에서 그 키가 빠져 있습니다
leftover-other = `{ $name }` 값이 바뀌어 있습니다
leftover-slide = { $direction }으로 움직일 때
leftover-other-move = 다른 이동을 시도할 때

cause-refuses = 이 조건이 그 이동을 걸러 냅니다.
cause-decides = { $line }번째 줄 조건의 결과가 여기에 달려 있습니다.
cause-leaves = 그 이동을 해 보기 전에 여기서 끝냅니다.
cause-lists-moves = 여기서부터 이동을 시도하는데, 끝까지 통과한 이동 가운데 놓친 이동이 없습니다.
cause-never-finds = 여기서는 칸을 `{ $symbol }` 문자와 비교하는데, 이 문제의 보드에는 그런 문자가 없습니다.
cause-shares-key = 여기서 만드는 키가 서로 다른 두 상태에서 같습니다. { $marked }번째 줄이 한 상태를 위해 표시해 두었기 때문에 { $found }번째 줄이 다른 상태를 걸러 냅니다.
cause-shares-cells = 같은 칸에 도착했어도 지나온 길이 다르면 앞으로 할 수 있는 이동이 다른데, 여기서 만드는 키는 둘을 구별하지 못합니다. { $marked }번째 줄이 한쪽을 위해 표시해 두었기 때문에 { $found }번째 줄이 다른 쪽을 걸러 냅니다.
cause-finds-mark = 여기서 그 이동을 걸러 냅니다. { $when } { $line }번째 줄이 표시해 두어서 { $state }.
cause-leaves-behind = { $when } { $line }번째 줄이 바꾼 값을 되돌리지 않아서, 틀린 곳에서 { $state }.
cause-sets-once = 이 줄은 이동마다 다시 실행되지 않습니다. { $when } { $line }번째 줄이 바꾼 값이 그대로 남아, 틀린 곳에서 { $state }.
cause-shares = 이 줄이 넘겨준 것을 여러 이동이 함께 씁니다. { $when } { $line }번째 줄이 바꾼 탓에, 틀린 곳에서 { $state }.
cause-not-undone = { $when } { $line }번째 줄이 바꾼 값을, 이 호출이 끝나고 틀린 곳에 이를 때까지 되돌리지 않습니다. 그래서 { $state }.
cause-skips-undo = { $when } { $line }번째 줄이 바꾼 값을 되돌리는 코드를 여기서 건너뜁니다. 그래서 틀린 곳에서 { $state }.
cause-undoes-wrongly = { $line }번째 줄은 재귀 호출이 끝난 뒤에 실행되는데, 호출 전의 값으로 되돌리지 않습니다. { $when } 남긴 값 때문에 틀린 곳에서 { $state }.
cause-overwrites = 같은 이동에서 먼저 넣어 둔 `{ $name }` 값을 읽어 보기도 전에 여기서 덮어씁니다.
cause-lets-through = 이 조건은 같은 규칙을 어기는 다른 이동은 걸러 내면서 이 이동은 통과시킵니다.
cause-no-check = 규칙에 어긋나는 이동이 여기를 통과하고, 그 뒤에도 걸러지지 않습니다.
cause-start-letter = { $piece }은 시작 칸에 머물지 않는데, 여기서는 그 칸에 남은 `{ $letter }` 글자를 보고 빈칸이 아니라고 판단합니다.
cause-computes = { $piece }의 틀린 위치가 이 줄에서 나옵니다.
cause-ends-roll = 이 조건에서 반복이 끝나고, { $piece }의 틀린 위치는 그 결과에 달려 있습니다.
cause-runs-when-wrong = 틀린 이동 { $wrong }번 중 { $bad }번은 이 줄이 이렇게 실행됐습니다. 맞는 이동 { $right }번 중에는 { $good }번입니다.
cause-accepts-win = 이 조건이 성공으로 판단합니다.
cause-gives-answer = 답이 여기서 정해집니다.
cause-loops = 지켜보는 동안 이 반복문이 검사하는 값이 바뀌지 않았습니다.
cause-crashes = 여기서 런타임 에러가 납니다.
cause-feeds = { $line }번째 줄이 읽는 `{ $name }` 값을 여기서 넣었습니다.
cause-undefined = 틀리는 보드에서 이 줄은 정의되지 않은 동작(UB)을 일으킵니다. 새니타이저의 메시지: { $message }.

edit-here = 이 줄을 조금 고쳐 보니
edit-several = 이 줄을 포함해 { $lines }줄을 조금 고쳐 보니
cause-edit-mends-one = { $edit } 틀리던 보드를 맞혔습니다.
cause-edit-mends-all = { $edit } 틀리던 보드 { $failing }개를 모두 맞혔습니다.
cause-edit-mends-some = { $edit } 틀리던 보드 { $failing }개 중 { $mended }개를 맞혔습니다.
cause-edit-breaks = 대신 맞히던 보드 { $broken }개를 틀렸습니다.
cause-no-effect = 이 문장은 값을 읽거나 비교만 할 뿐 아무것도 바꾸지 않습니다.
cause-marks-late = 꺼낼 때에야 방문 표시를 합니다. 그때까지 { $line }번째 줄은 이웃 칸마다 같은 칸을 또 넣고, 그 사본이 모두 탐색을 이어 갑니다. 큐에 넣을 때 표시하세요.
cause-unmarks = 여기서 방문 표시를 되돌리므로 같은 칸에 가능한 모든 길로 다시 옵니다. 너비 우선 탐색이면 칸마다 한 번으로 충분합니다.
cause-keeps-ties = 전보다 비용이 줄지 않았는데도 같은 상태를 다시 받아 주므로, 비용이 같은 길을 전부 탐색합니다.
cause-relaxes = 더 싼 길이 나올 때마다 같은 상태에서 탐색을 다시 합니다. 가까운 상태부터 꺼내면 한 번으로 충분합니다.
cause-no-mark = 이미 탐색한 상태를 또 넘깁니다. 여기까지 오는 조건문 중에 그 상태의 방문 표시를 읽는 것이 없습니다.
cause-hands-on-again = 이미 탐색한 상태를 또 넘깁니다.
cause-restarts = 여기서 탐색 전체를 처음부터 다시 합니다. 그 작은 판에서만 { $times }번입니다. 탐색마다 달라지는 것을 상태에 담으면 한 번으로 충분합니다.
cause-scans = 칸이 늘수록 길어지는 리스트 `{ $name }` 전체를 훑습니다. 집합이나 2차원 배열이면 바로 알 수 있습니다.
cause-misses-win = 탐색이 목표에 닿았는데도, 답을 반환할 이 조건이 거짓입니다.
cause-counts = 답은 여기서 세는 값에서 나옵니다. 그 탐색에서 { $times }번 늘었습니다.
