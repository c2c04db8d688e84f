## 명령줄 오류

usage-unknown-command = `{ $name }` 명령은 없습니다
usage-unknown-argument = 알 수 없는 인자입니다: { $argument }
usage-missing = 필요한 인자가 빠졌습니다: { $argument }
usage-repeated = { $argument } 옵션은 한 번만 사용할 수 있습니다
usage-conflict = 함께 사용할 수 없는 옵션입니다: { $argument }, { $other }
usage-no-value = { $argument }에 값이 빠졌습니다
usage-bad-value = { $argument }에 `{ $value }` 값은 넣을 수 없습니다. { $wanted }
usage-other = 명령을 이해하지 못했습니다 { $argument }
usage-suggestion = 혹시 { $near } 아닌가요?
usage-see-help = --help를 붙이면 사용법과 예시를 볼 수 있습니다.
want-one-of = { $choices } 중에서 골라 주세요
want-number = 0 이상의 정수를 적어 주세요
want-boards = { $least } 이상의 정수를 적어 주세요. 보드가 그보다 적으면 통과로 판정할 수 없습니다
want-size = 10x10처럼 행과 열의 수를 적어 주세요
want-seconds = 2.5처럼 0보다 큰 수를 초 단위로 적어 주세요
want-bytes = 512MiB, 2GiB처럼 단위까지 적어 주세요

## 도움말

heading-usage = 사용법:
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-examples = 예시:

help-tiltcart = 격자 탐색 코드가 틀리는 반례를 찾아 주고, 그 문제를 정확히 풉니다
help-tiltcart-examples =
    tiltcart hunt my.py        반례를 찾고 틀린 이유 보기
    tiltcart solve board.txt   최단 경로 보기
    tiltcart solve             보드를 붙여 넣어 풀기
help-any-lang = 메시지 언어를 고릅니다 (기본값: 시스템 언어)
help-any-help = 도움말을 보여 줍니다
help-any-version = 버전을 보여 줍니다
help-any-json = 한 줄에 하나씩 JSON으로 출력합니다
help-any-time-limit = 보드 하나에 이 시간(초)이 지나면 포기합니다
help-any-memory-limit = 탐색에 사용할 메모리를 512MiB처럼 정합니다 (기본값: 남은 메모리의 절반)
help-any-file = 보드 하나가 든 파일입니다. -는 표준 입력입니다
help-any-plan = 이동 순서를 U, D, L, R로 적습니다. 구슬은 하나, 수레는 빨강과 파랑 차례로 둘입니다
help-any-judge = 문제 번호를 고릅니다: { $judges }

help-solve = 보드의 최단 경로를 찾습니다
help-solve-files = 보드가 든 파일입니다 (기본값: 표준 입력)
help-solve-judge = 이 문제의 출력 형식대로 답만 출력합니다: { $judges }
help-solve-max-moves = N번 이하로 움직이는 경로만 찾습니다
help-solve-count-plans = 최단 경로가 몇 가지인지도 셉니다
help-solve-examples =
    tiltcart solve board.txt                          이동 과정 보기
    tiltcart solve --judge 13460 < input.txt          답만 출력
    tiltcart solve --json --time-limit 10 large.txt   큰 보드를 10초까지만 풀기

help-check = 내가 적은 이동 순서가 성공하는지, 최단인지 확인합니다
help-check-examples =
    tiltcart check board.txt LDRDL   구슬의 이동 순서 확인
    tiltcart check maze.txt R DL     수레의 이동 순서 확인

help-any-seed = 난수 시드를 정합니다 (기본값: 0)
help-any-puzzle = tilt(구슬)와 carts(수레) 중에서 고릅니다
help-any-size = 10x10처럼 행과 열의 수를 적습니다. 구슬 보드는 가장자리 벽까지 셉니다
help-any-force = 이미 있는 파일은 덮어쓰고, 지난 실행에서 남은 파일은 고치지 않은 것만 지웁니다
help-render-force = 파일이 이미 있으면 덮어씁니다

help-hunt = 내 코드의 작은 반례를 찾고 틀린 이유를 보여 줍니다
help-hunt-paths = Python, C, C++, Java, JavaScript, Kotlin, Rust 코드나 그 코드가 든 글, 노트북, 폴더입니다. -는 표준 입력입니다
help-hunt-command = 표준 입력으로 보드를 받는 실행 명령입니다 (--judge가 필요합니다)
help-hunt-board = 이 파일의 보드를 실행해 코드의 출력을 보여 주고, 처음 틀린 보드를 설명합니다
help-hunt-save = 반례와 정답, 고친 사본을 이 폴더에 저장합니다
help-hunt-fix = 조금만 고쳐서 통과하는 방법을 찾습니다 (원본은 바꾸지 않습니다)
help-hunt-time-limit = 코드 하나마다 이 시간(초) 동안 반례를 찾습니다 (기본값: 20)
help-hunt-max-boards = 시간이 남아도 보드를 이만큼 돌리면 반례 찾기를 끝냅니다
help-hunt-board-time-limit = 보드 하나를 이 시간(초)까지 기다립니다 (기본값: 15)
help-hunt-examples =
    tiltcart hunt 13460.py
    tiltcart hunt Main.java --judge 15644 --save found
    tiltcart hunt Main.java --judge 15644 --board found/Main-1.in
    tiltcart hunt --judge 250134 -- ruby carts.rb
    {""}
    코드는 샌드박스 없이 내 권한으로 실행됩니다. 믿을 수 있는 코드만 넣으세요.

help-generate = 원하는 조건의 보드를 만듭니다
help-generate-moves = 최소 이동 횟수가 정확히 N인 보드를 만듭니다
help-generate-unsolvable = 풀 수 없는 보드를 만듭니다
help-generate-hardest = 제한 시간 동안 가장 어려운 보드를 찾습니다
help-generate-unique = 최단 경로가 하나뿐인 보드를 만듭니다
help-generate-reds = 빨간 구슬을 N개 놓습니다 (기본값: 1)
help-generate-blues = 파란 구슬을 N개 놓습니다 (기본값: 1)
help-generate-no-rim = 구슬 보드의 가장자리에 벽을 두르지 않습니다
help-generate-count = 서로 다른 보드를 N개 만듭니다 (기본값: 1)
help-generate-time-limit = 이 시간(초) 동안 찾습니다 (기본값: 60, --hardest는 30)
help-generate-examples =
    tiltcart generate tilt --size 10x10 --moves 11 --count 20   11번짜리 20개
    tiltcart generate carts --size 4x4 --moves 9 --unique       최단 경로가 하나뿐인 것
    tiltcart generate tilt --size 10x10 --hardest               가장 어려운 것

help-census = 한 크기의 모든 보드를 답에 따라 셉니다
help-census-examples =
    tiltcart census carts --size 4x4         표로 보기
    tiltcart census tilt --size 6x6 --json   JSON으로 받기

help-testset = 작지만 강한 채점 데이터를 만듭니다
help-testset-output = .in, .ans 파일을 이 폴더에 저장합니다
help-testset-answers = 정답 파일의 확장자를 고릅니다 (기본값: ans). online-judge-tools에는 out이 필요합니다
help-testset-examples =
    tiltcart testset --judge 13460 -o test --answers out   데이터 만들기
    oj test -c "python3 my.py"                             online-judge-tools로 채점하기

help-render = 보드와 이동 과정을 SVG, PNG, GIF, 웹 페이지로 그립니다
help-render-output = 이 파일(.svg, .png, .gif, .html)에 저장합니다
help-render-plan = 이 이동 순서를 그립니다. 구슬은 하나, 수레는 둘이고, 비워 두면 최단 경로를 그립니다
help-render-examples =
    tiltcart render board.txt -o play.gif                   블로그에 올릴 GIF
    tiltcart render board.txt -o board.png --still          보드만 그린 그림
    tiltcart render board.txt -o steps.svg --still --plan   단계별 그림
    tiltcart render maze.txt -o mine.html --plan R DL       내 이동 순서를 한 턴씩 보기

help-play = 터미널에서 직접 풀어 봅니다
help-play-file = 보드 하나가 든 파일입니다 (없으면 새로 만듭니다)
help-play-puzzle = tilt(구슬)와 carts(수레) 중에서 고릅니다 (기본값: tilt)
help-play-moves = 최소 이동 횟수가 N인 보드를 만듭니다
help-play-seed = 난수 시드를 정합니다 (기본값: 매번 다릅니다)
help-play-examples =
    tiltcart play                            구슬 보드 한 판
    tiltcart play --puzzle carts --moves 9   9턴짜리 수레 퍼즐
    tiltcart play board.txt                  파일에 있는 보드

help-completions = 셸 자동 완성 스크립트를 출력합니다
help-completions-shell = bash, zsh, fish, powershell, elvish 중에서 고릅니다
help-completions-examples =
    source <(tiltcart completions bash)   지금 셸에 바로 적용
    tiltcart completions fish > ~/.config/fish/completions/tiltcart.fish
help-hunt-strict = 채점에서 떨어질 만한 경고가 있으면 종료 코드 1로 끝냅니다
help-render-still = 보드만 그립니다. --plan과 함께라면 번호를 붙인 단계를 나란히 그립니다
help-validate = 파일이 문제의 입력 형식과 바이트 단위로 일치하는지 검사합니다
help-validate-files = 검사할 파일입니다. -는 표준 입력입니다
help-validate-examples = tiltcart validate --judge 13460 test/*.in   입력 파일 검사하기
help-checker = 출력을 채점합니다. 15644번은 최단 경로라면 모두 인정합니다
help-checker-input = 테스트의 입력 파일입니다
help-checker-output = 코드의 출력이 든 파일입니다
help-checker-rest = 테스트의 정답 파일입니다. 이 파일도 함께 검사합니다
help-checker-examples =
    tiltcart checker --judge 15644 01.in my.txt 01.ans   출력 하나 채점하기
    oj test -c "python3 my.py" --judge-command "tiltcart checker --judge 15644"
help-hunt-show = 힌트를 보드(board), 틀린 곳(step), 원인(cause), 탐색의 뼈대(outline)까지만 보여 줍니다
help-hunt-replay = 내 탐색이 꺼낸 상태를 순서대로 보여 줍니다
help-hunt-report = 코드마다 HTML과 Markdown 보고서를, 전체에 대해 목차와 명단을 이 폴더에 저장합니다
help-hunt-watch = 파일을 저장할 때마다, 틀렸던 보드부터 다시 검사합니다
help-statement = 문제를 보여 줍니다
help-statement-id = 문제 번호입니다: { $judges }. 생략하면 목록을 보여 줍니다
help-statement-starter = 문제 대신 이 언어(py, cpp, c, js, java, kt, rs)의 시작 코드를 출력합니다
help-statement-examples =
    tiltcart statement 13460
    tiltcart statement --judge 250134 --starter py > 수레.py
help-package = DOMjudge나 Kattis에 올릴 문제 패키지를 만듭니다
help-package-output = 패키지를 만들 폴더입니다. 이름은 영문 소문자와 숫자로 지어 주세요
help-package-examples =
    tiltcart package --judge 13460 -o marbles   폴더 하나에 모두 담깁니다
help-any-testlib = testlib의 인자와 종료 코드를 따릅니다
help-any-kattis = Kattis와 DOMjudge의 인자와 종료 코드(42, 43)를 따릅니다
help-checker-appes = 보고서를 XML로 씁니다
help-any-problem = 0과 1로 된 격자가 어느 문제의 것인지: { $judges }
