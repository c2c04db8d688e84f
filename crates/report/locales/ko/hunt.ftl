chosen-by-path = { $judge } (파일 경로를 보고 정했습니다)
chosen-by-text = { $judge } (파일에 적힌 번호나 제목을 보고 정했습니다)
chosen-by-shape = { $judge } (코드를 보고 정했습니다. --judge로 바꿀 수 있습니다)
web-chosen-by-shape = { $judge } (코드를 보고 정했습니다)
chosen-none = 어느 문제인지 알 수 없음

phase-building = 컴파일하고 있습니다.
phase-searching = 반례를 찾고 있습니다. 보드 { $boards }개를 실행했습니다.
phase-searching-further = 흔한 실수를 겨냥한 보드는 모두 통과했습니다. 더 드문 실수를 찾고 있습니다. 보드 { $boards }개를 실행했습니다.
phase-waiting = 오래 걸린 보드만 따로 다시 실행하고 있습니다.
phase-diagnosing = 반례를 찾았고, 원인을 분석하고 있습니다. 보드 { $boards }개를 실행했습니다.
phase-shrinking = 더 작은 반례를 찾고 있습니다. 보드 { $boards }개를 실행했습니다.

milliseconds = { $number }밀리초
seconds = { $number }초

hunt-empty-folder = { $path } 폴더에 Python, C, C++, Java, JavaScript, Kotlin, Rust 코드가 없습니다
hunt-unreadable = 파일을 읽지 못했습니다: { $cause }
hunt-unknown-language = 실행할 수 있는 Python, C, C++, Java, JavaScript, Kotlin, Rust 코드를 찾지 못했습니다. 다른 언어는 `tiltcart hunt --judge 번호 -- 실행 명령`으로 검사하세요
hunt-html = HTML 웹 페이지는 읽지 않습니다. 브라우저에서 열어 코드만 복사해 주세요
hunt-large-file = 파일이 너무 큽니다. { $limit } MiB까지만 읽습니다
hunt-many-blocks = 코드 블록은 처음 { $limit }개까지만 읽습니다. 그 뒤에 있는 코드는 따로 복사해 주세요
hunt-long-text = { $limit } KiB가 넘는 글은 언어를 추정하지 않습니다. 파일에 확장자를 붙이거나 코드 블록에 언어를 적어 주세요
hunt-too-large = 코드가 64 KiB를 넘거나 150단계보다 깊게 중첩되어 있어서, 실행 과정을 따라가거나 수정안을 찾지 않습니다.
hunt-unclear-judge = 어느 문제의 코드인지 알 수 없습니다. --judge 뒤에 문제 번호를 적어 주세요
hunt-missing-tool = `{ $name }` 프로그램을 찾지 못했습니다. 설치하거나 환경 변수 { $variable }에 경로를 지정해 주세요
hunt-missing-command = `{ $name }` 명령을 찾지 못했습니다
hunt-build-failed =
    컴파일 에러가 납니다.
    { $output }
hunt-unmatched-bracket = 이 `{ $bracket }` 괄호는 짝이 없습니다
hunt-no-solution = { $judge }번에 필요한 solution({ $parameter }) 함수가 없거나 매개변수가 다릅니다
hunt-no-main = main 함수가 없습니다
hunt-illegal-board = --board의 { $number }번째 보드는 이 문제의 입력 조건에 맞지 않아 실행하지 않았습니다
hunt-saved = 반례를 저장했습니다. 코드를 고친 뒤 --board { $path } 옵션으로 다시 확인해 보세요.

verdict-passed = 통과
verdict-inconclusive = 판단 보류
verdict-wrong-answer = 틀렸습니다
verdict-crash = 런타임 에러
verdict-timeout = 시간 초과
verdict-build-error = 실행하지 못했습니다

hunt-passed = { $time } 동안 서로 다른 보드 { $boards }개를 모두 통과했습니다.
covered-range = 크기는 { $sizes }가지였고, 가장 큰 답은 { $moves }입니다.{ $unsolvable ->
    [0] {""}
   *[other] {" "}{ $unsolvable }개는 풀 수 없는 보드였습니다.
    }
covered-all = { $cells }칸 이하인 보드는 모두 실행했습니다.
covered-set-aside = 보드 { $boards }개는 시간이나 메모리가 많이 들어 중단했고 채점하지 않았습니다.
hunt-no-proof = 반례를 찾지 못했을 뿐, 정답이라는 증명은 아닙니다. --seed를 바꾸거나 --time-limit을 늘리면 더 찾아봅니다.
hunt-inconclusive = 보드를 { $boards }개밖에 실행하지 못해서 판단을 보류합니다. 틀린 보드는 없었습니다. --time-limit을 늘려 보세요.
hunt-other-problem = 다른 문제의 코드일 수 있어서 채점하지 않고 판단을 보류합니다.
given-passed = 보드 { $boards }개를 모두 통과했습니다.
given-explained = 아래에서는 처음으로 통과하지 못한 이 보드로 설명합니다.
given-failed = 보드 { $boards }개 중 { $failures }개를 통과하지 못했습니다.

trial-heading = { $verdict }: 입력은 다음 { $board }입니다.
right-answer = 정답
your-answer = 내 출력
printed-nothing = (출력 없음)
program-printed = 표준 출력:
program-read = 표준 입력:
program-errors = 표준 에러:
earlier-lines = (앞부분 생략)
ending-exit = 종료 코드 { $status }번으로 끝났습니다
ending-segfault = 세그멘테이션 오류가 났습니다(인덱스가 범위를 벗어났거나 재귀가 너무 깊습니다)
ending-stack-overflow = 스택이 넘쳤습니다(재귀가 너무 깊거나 지역 배열이 너무 큽니다)
ending-division = 0으로 나누었습니다
ending-abort = 강제로 종료되었습니다(예외를 처리하지 않았거나, assert가 실패했거나, 메모리가 손상되었습니다)
ending-windows = Windows가 실행을 중단했습니다(오류 코드 { $code })
ending-signal = { $number }번 시그널을 받고 끝났습니다
ending-timeout = { $limit } 안에 끝나지 않았습니다
ending-memory = 메모리 초과입니다({ $limit } GiB를 넘겼습니다)
timeout-advice = 무한 루프가 아니라 느린 것뿐이라면 --board-time-limit을 늘려 보세요.
plan-is-wrong = 횟수는 맞지만 둘째 줄이 틀렸습니다. 그 횟수만큼의 U, D, L, R로 성공해야 합니다.
right-play = 이렇게 움직이면 됩니다: { $plan }
no-right-play = 이 보드는 풀 수 없습니다.

likely-mistake = 이런 실수로 보입니다: { $name }
evidence-exact = { $count ->
    [1] 이 실수를
   *[other] 이 실수들을
    } 일부러 넣어 본 코드와 보드 { $boards }개에서 답이 모두 같았습니다.
evidence-some-order = 보드 { $boards }개에서 나온 오답은 모두 { $count ->
    [1] 이 실수를
   *[other] 이 실수들을
    } 넣으면 나올 수 있는 답입니다.
evidence-sometimes = 보드 { $boards }개의 오답은 { $count ->
    [1] 이 실수를
   *[other] 이 실수들을
    } 가끔만 할 때와 맞습니다.
also-unexplained = 이 밖에 런타임 에러 등으로 실패한 보드가 { $boards }개 있으며, 원인이 다를 수 있습니다.
no-fault-named = 흔한 실수 중에는 이 오답과 맞는 것이 없습니다.
in-common = 실패한 보드 { $failures }개에는 이런 공통점이 있습니다.

pattern-other-judge = 출력이 백준 { $number }번의 정답과 모두 같습니다. 그 문제를 푼 코드라면 --judge { $number } 옵션을 붙이세요
pattern-every-board = 실행한 모든 보드에서 실패합니다
pattern-says-impossible = 풀 수 있는 보드를 풀 수 없다고 답합니다
pattern-same-answer = 오답은 항상 { $number }입니다
pattern-off-by = 오답은 항상 정답과 { $number }만큼 차이 납니다
pattern-too-high = 오답은 항상 정답보다 큽니다
pattern-too-high-or-impossible = 정답보다 큰 수를 내거나 풀 수 없다고 답합니다
pattern-too-low-or-possible = 정답보다 작은 수를 내거나, 풀 수 없는 보드를 풀 수 있다고 답합니다
pattern-too-low = 오답은 항상 정답보다 작습니다
pattern-wide = 가로가 세로보다 긴 보드에서만 실패합니다
pattern-tall = 세로가 가로보다 긴 보드에서만 실패합니다
pattern-not-square = 정사각형이 아닌 보드에서만 실패합니다
pattern-unsolvable = 풀 수 없는 보드에서만 실패합니다
pattern-long = 정답이 { $number } 이상일 때만 실패합니다
pattern-largest = 한 변이 { $number }칸인 보드에서만 실패합니다

summary-result = 결과
summary-count = 개수
summary-programs = 파일
chosen-by-behaviour = { $judge } (추정한 문제입니다. --judge로 바꿀 수 있습니다)
choose-judge = --judge { $number } 옵션을 붙여 주세요
choose-any-judge = --judge 옵션에 문제 번호를 적어 주세요
web-choose-any-judge = 그 문제를 골라 주세요
phase-timing = 가장 오래 걸리는 보드를 찾고 있습니다.
phase-sanitizing = 정의되지 않은 동작(UB)이 있는지 검사하고 있습니다.
hunt-no-workspace = 임시 폴더를 사용하거나 프로세스를 시작하지 못했습니다({ $cause }). 코드의 잘못은 아닙니다. 환경 변수 TMPDIR(Windows에서는 TMP)이 가리키는 폴더를 확인하세요
hunt-stopped = 검사를 중단했습니다
hunt-skipped-language = { $path } 파일은 지원하지 않는 언어라서 건너뜁니다. `tiltcart hunt --judge 번호 -- 실행 명령`으로 검사하세요
hunt-skipped-document = { $path } 파일에는 완전한 코드가 없어서 건너뜁니다
hunt-skipped-folder = { $path } 폴더는 건너뜁니다. 검사하려면 명령줄에 따로 적어 주세요
hunt-passed-with-warnings = 이 보드들의 답은 모두 맞지만, 다음 이유로 채점에서는 떨어질 수 있습니다.
two-answers = 정답과 함께 다른 답도 출력합니다. 답을 출력했으면 바로 끝내고, 실패했을 때의 값은 성공하지 못한 경우에만 출력하세요.
evidence-one-more = 보드 { $boards }개의 답으로 보아 { $count ->
    [1] 이 실수를
   *[other] 이 실수들을
    } 고쳐도 다른 실수가 하나 더 남습니다.
summary-rejectable = 답은 맞지만 채점에서 떨어질 수 있음
first-failure = { $verdict }: 다음 입력의 정답은 { $right }, 내 출력은 { $got }입니다.
hint-offer-step = 이 보드에서 코드를 직접 따라가 보세요. 막히면 --show step이 처음 틀리는 곳을 알려 줍니다.
hint-offer-cause = 왜 그렇게 되는지 먼저 생각해 보세요. 막히면 --show cause가 원인을 알려 줍니다.
reveal-step = 처음 틀리는 곳 보기
reveal-cause = 원인 보기
reveal-fix = 수정안 보기
reveal-replay = 내 탐색 따라가기
watch-waiting = 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.
watch-failed = 파일이 바뀌는지 지켜볼 수 없습니다: { $cause }
watch-needs-file = --watch에는 파일이나 폴더가 필요합니다. 표준 입력은 지켜볼 수 없습니다
ending-short-stack = 스택이 넘쳤습니다. 이 컴퓨터의 스택은 채점 서버보다 작습니다
unsupported-advice = 이 컴퓨터의 한계이므로 틀렸다고 판정하지 않습니다. 재귀가 끝나지 않는 것일 수도 있으니 살펴보세요.
board-left-out = { $size } 보드는 너무 커서 여기에 보여 드리지 않습니다. --json 출력에 들어 있습니다.
outgrown = 끝까지 실행한 보드 { $boards }개에서는 답이 맞지만 너무 느립니다. 채점에 쓰는 보드는 { $size }까지 커집니다.
hunt-likely-problem = 판정 보류: 어느 문제의 코드인지 확실하지 않아 채점하지 않았습니다.
