duty-moving = 이동할 때마다 규칙이 정한 칸에 정확히 닿아야 합니다.
duty-choosing = 규칙에 맞는 이동은 모두 탐색해야 합니다. 건너뛰어도 되는 것은 똑같은 상태에 이미 그만큼 빨리 도착한 경우뿐입니다.
duty-order = 처음 찾은 길을 믿으려면, 언제나 비용이 가장 적은 상태부터 꺼내야 합니다.
duty-winning = 목표에 닿은 바로 그때 성공을 알아봐야 합니다.
duty-answer = 답은 가장 좋은 성공의 값이고, 성공할 수 없으면 { $none }입니다.

aspect-moving = 이동한 뒤의 위치
aspect-winning = 성공 판정
aspect-choosing = 어떤 이동을 이어 가고 건너뛰는지
aspect-order = 탐색 순서
aspect-answer = 답으로 내는 수
more-wrong = 이것 말고도 틀리는 모습이 보인 곳이 있습니다: { $parts }. 실수 하나가 여러 모습으로 나타나기도 하니 하나씩 고치세요.

progress-heading = 전보다 나아졌습니다
progress-board = 지난번에 틀린 보드를 이제 맞힙니다.
progress-moves = 이제 네 방향 모두 맞게 움직입니다. 지켜본 이동 { $count }개가 모두 맞았습니다.
progress-parts = 더는 틀리는 모습이 보이지 않는 곳: { $parts }.
progress-fault = 답을 보면 이 실수는 사라졌습니다: { $fault }.
progress-next = 다음에 볼 곳: { $part }.

approach-heading = 이 방법으로는 풀 수 없습니다: { $name }
approach-cell-by-cell = 한 칸씩 걸어갑니다
approach-cell-by-cell-why = 탐색이 { $cell }에서 방향을 꺾는데, 그 칸은 어떻게 움직여도 멈출 수 없는 칸입니다. 칸 수가 적은 길이라고 실제로 갈 수 있는 것은 아니므로, 멈추는 칸에서 멈추는 칸으로 탐색해야 합니다.
approach-cell-by-cell-why-not = 탐색이 한 번에 한 칸씩만 갑니다. 하지만 한 번 움직이면 막힐 때까지 가므로, 멈추는 칸에서 멈추는 칸으로 탐색해야 합니다.
approach-first-win = 처음 찾은 성공을 답으로 삼습니다
approach-first-win-why = 탐색이 { $moves } 걸리는 { $plan } 순서를 먼저 찾고 거기서 끝납니다. 가장 좋은 길은 아직 차례가 오지 않았습니다.
approach-first-arrival = 상태마다 처음 도착한 길만 남깁니다
approach-first-arrival-why = 탐색이 { $moves } 걸리는 { $plan } 순서로 어떤 상태에 먼저 도착해 표시를 남깁니다. 뒤늦게 더 좋은 길이 도착하면 그 표시에 막힙니다.

outline-heading = 이렇게 탐색하면 풀립니다
outline-1 = 시작 상태를 횟수와 함께 큐에 넣고 방문 표시를 합니다.
outline-2 = 가장 먼저 넣은 상태를 꺼냅니다. 성공한 상태라면 그 횟수가 답입니다.
outline-3 = 꺼낸 그 상태에서 네 방향을 각각 해 보고, 규칙에 어긋나는 이동은 건너뜁니다.
outline-4 = 새 상태 전체에 방문 표시가 없으면 바로 표시하고, 횟수에 1을 더해 큐에 넣습니다.
outline-5 = 큐가 비면 답은 { $none }입니다.
outline-cap = 이미 { $moves } 움직인 상태에서는 더 움직이지 않습니다.
reveal-outline = 탐색의 뼈대 보기
hint-offer-outline = 처음부터 다시 짜고 싶다면 --show outline으로 올바른 탐색의 뼈대를 볼 수 있습니다.
