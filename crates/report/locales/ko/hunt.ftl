judge-13459 = 백준 13459번 구슬 탈출
judge-13460 = 백준 13460번 구슬 탈출 2
judge-15644 = 백준 15644번 구슬 탈출 3
judge-15653 = 백준 15653번 구슬 탈출 4
judge-250134 = 프로그래머스 250134번 수레 움직이기
chosen-by-path = { $judge } (파일 경로로 판단)
chosen-by-text = { $judge } (코드에 적힌 번호나 제목으로 판단)
chosen-by-shape = { $judge } (solution 함수로 판단)

phase-building = 컴파일하는 중입니다
phase-searching = 반례를 찾는 중입니다. 보드 { $boards }개 실행
phase-waiting = 오래 걸린 보드만 따로 다시 실행하는 중입니다
phase-diagnosing = 반례를 찾았습니다. 원인을 분석하는 중, 보드 { $boards }개 실행
phase-shrinking = 더 작은 반례를 찾는 중입니다. 보드 { $boards }개 실행

milliseconds = { $number }밀리초
seconds = { $number }초

hunt-empty-folder = { $path } 폴더에 Python, C, C++, Java, JavaScript 파일이 없습니다
hunt-unreadable = 파일을 읽지 못했습니다: { $cause }
hunt-unknown-language = .py, .c, .cpp, .java, .js 파일이 아닙니다. 다른 언어는 `tiltcart hunt --judge 번호 -- 실행 명령`으로 검사하세요
hunt-unclear-judge = 어느 문제의 코드인지 알 수 없습니다. --judge 뒤에 13459, 13460, 15644, 15653, 250134 중 하나를 적어 주세요
hunt-missing-tool = `{ $name }` 프로그램을 찾지 못했습니다. 설치하거나 환경 변수 { $variable }에 경로를 지정해 주세요
hunt-missing-command = `{ $name }` 명령을 찾지 못했습니다
hunt-build-failed =
    컴파일 에러:
    { $output }
hunt-no-solution = 250134번에 필요한 solution(maze) 함수가 없습니다
hunt-no-main = main 함수가 없습니다
hunt-illegal-board = --board의 { $number }번째 보드가 이 문제의 입력 조건에 맞지 않습니다
hunt-cannot-run = 실행하지 못했습니다: { $cause }
hunt-saved = 반례를 저장했습니다. 코드를 고친 뒤 --board { $path } 옵션으로 다시 확인해 보세요.

warning-extra-output = 답 외에 다른 내용(`{ $line }`)도 출력합니다. 이대로 제출하면 틀릴 수 있으니 지워 주세요. 여기서는 로직만 검사했습니다.
warning-fixed-file = 표준 입출력 대신 `{ $name }` 파일을 씁니다. 이대로 제출하면 틀립니다. 여기서는 로직만 검사했습니다.

verdict-passed = 통과
verdict-inconclusive = 판단 보류
verdict-wrong-answer = 틀렸습니다
verdict-crash = 런타임 에러
verdict-timeout = 시간 초과
verdict-build-error = 실행 못 함

hunt-passed = { $time } 동안 서로 다른 보드 { $boards }개를 모두 통과했습니다.
covered-range = 크기 { $sizes }가지, 가장 긴 답은 { $moves }, 풀 수 없는 보드 { $unsolvable }개
covered-near-cap = 9~12번 기울여야 하는 보드 { $boards }개
covered-all-tilt = 5x5 이하이면서 벽 안쪽이 { $cells }칸 이하인 모든 보드
covered-all-carts = { $cells }칸 이하인 모든 퍼즐판
covered-slowest = 가장 오래 걸린 실행은 { $time }
covered-set-aside = 시간이나 메모리가 많이 들어 중단하고 채점하지 않은 보드 { $boards }개
hunt-no-proof = 반례를 찾지 못했을 뿐, 정답이라는 증명은 아닙니다. --seed를 바꾸거나 --time-limit을 늘리면 더 찾아봅니다.
hunt-inconclusive = 판단 보류: 보드 { $boards }개만 실행해서(모두 정답) 판단하기 어렵습니다. --time-limit을 늘려 보세요.
given-passed = 보드 { $boards }개를 모두 통과했습니다.
given-failed = 보드 { $boards }개 중 { $failures }개를 통과하지 못했습니다.

trial-heading = { $verdict }. 입력은 다음 { $board }입니다.
right-answer = 정답
your-answer = 내 출력
printed-nothing = (출력 없음)
program-printed = 표준 출력:
program-errors = 표준 에러:
earlier-lines = (앞부분 생략)
ending-exit = 종료 코드 { $status }
ending-segfault = 세그멘테이션 오류(범위를 벗어난 인덱스 또는 너무 깊은 재귀)
ending-stack-overflow = 스택 오버플로(너무 깊은 재귀 또는 너무 큰 지역 배열)
ending-division = 0으로 나눔
ending-abort = 강제 종료(처리하지 않은 예외, assert 실패 또는 메모리 손상)
ending-windows = Windows가 오류 코드 { $code }(으)로 종료함
ending-signal = { $number }번 시그널로 종료
ending-timeout = { $limit } 안에 끝나지 않음
ending-memory = 메모리 초과({ $limit } GiB)
timeout-advice = 무한 루프가 아니라 느린 것뿐이라면 --board-time-limit을 늘려 보세요.
plan-is-wrong = 횟수는 맞지만 둘째 줄이 틀렸습니다. 그 횟수만큼의 U, D, L, R로 성공해야 합니다.
right-play = 올바른 풀이: { $plan }
right-play-over-cap = 최소 { $moves }번 기울여야 하므로 { $cap }번 제한을 넘습니다: { $plan }
no-right-play = 이 보드는 어떻게 움직여도 풀 수 없습니다.

likely-mistake = 예상 원인: { $name }
both-models = { $first } 및 { $second }
unnamed-fault-model = 어느 것인지 가려내지 못한 실수 하나
evidence-exact = 근거: 일부러 실수를 넣은 풀이({ $model })와 비교했더니 오답 { $failures }개를 포함한 보드 { $boards }개에서 출력이 모두 같았습니다.
evidence-some-order = 근거: 보드 { $boards }개에서 나온 오답 { $failures }개가 모두, 일부러 실수를 넣은 풀이({ $model })에서 탐색 순서에 따라 나오는 값입니다. 완전히 일치하는 순서는 찾지 못했습니다.
evidence-sometimes = 근거: 보드 { $boards }개에서 나온 오답 { $failures }개가 모두 일부러 실수를 넣은 풀이({ $model })의 출력과 같거나 그 출력과 정답 사이에 있습니다. 그 풀이보다는 덜 틀리므로 일부 분기에만 실수가 있을 수 있습니다.
also-unexplained = 이 밖에 런타임 에러 등으로 실패한 보드가 { $boards }개 있으며, 원인이 다를 수 있습니다.
unsteady = 같은 보드인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수나 범위를 벗어난 인덱스, 난수를 확인해 보세요.
no-fault-named = 알려진 실수 중에는 이 오답을 모두 설명하는 것이 없습니다.
in-common = 실패한 보드 { $failures }개의 공통점:

pattern-other-judge = 출력이 백준 { $number }번의 정답과 모두 같습니다. 그 문제의 풀이라면 --judge { $number } 옵션을 붙이세요
pattern-every-board = 실행한 모든 보드에서 실패합니다
pattern-bad-plan = 횟수는 맞고 기울이는 방향만 틀립니다
pattern-says-impossible = 풀 수 있는 보드를 풀 수 없다고 답합니다
pattern-same-answer = 오답은 항상 { $number }입니다
pattern-off-by = 오답은 항상 정답과 { $number }만큼 차이 납니다
pattern-too-high = 항상 정답보다 큽니다. 가능한 이동을 놓치는 것 같습니다
pattern-too-high-or-impossible = 정답보다 큰 수를 내거나 풀 수 없다고 답합니다. 가능한 이동을 놓치는 것 같습니다
pattern-too-low-or-possible = 정답보다 작은 수를 내거나 풀 수 없는 보드를 풀었다고 답합니다. 불가능한 이동을 허용하는 것 같습니다
pattern-too-low = 항상 정답보다 작습니다. 불가능한 이동을 허용하는 것 같습니다
pattern-wide = 가로가 세로보다 긴 보드에서만 실패합니다
pattern-tall = 세로가 가로보다 긴 보드에서만 실패합니다
pattern-not-square = 정사각형이 아닌 보드에서만 실패합니다
pattern-one-arrives-first = 한 수레가 먼저 도착할 때만 실패합니다
pattern-arrive-together = 두 수레가 동시에 도착할 때만 실패합니다
pattern-has-walls = 벽이 있을 때만 실패합니다
pattern-unsolvable = 풀 수 없는 보드에서만 실패합니다
pattern-long = 최소 이동 횟수가 { $number } 이상일 때만 실패합니다
pattern-largest = 한 변이 { $number }칸인 보드에서만 실패합니다

summary-result = 결과
summary-count = 개수
summary-programs = 파일
summary-with-warning = { $name } (경고 있음)
