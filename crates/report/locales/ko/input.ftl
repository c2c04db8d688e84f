paste-prompt =
    보드를 붙여 넣고 빈 줄에서 Enter를 누르세요. 끝내려면 { $key } 키를 누르세요.
    구슬 보드는 왼쪽처럼, 수레 퍼즐판은 오른쪽처럼 입력합니다.

        3 5        {"[[1, 0, 3], [4, 2, 0]]"}
        {"#####"}
        {"#ROB#"}
        {"#####"}
    {""}
cannot-read = { $path } 파일을 읽지 못했습니다: { $cause }
cannot-write = { $path }에 저장하지 못했습니다: { $cause }
file-exists = { $path } 파일이 이미 있습니다. 덮어쓰려면 --force를 붙이세요
files-kept = { $path } 폴더에 이번에 만들지 않은 파일이 { $count }개 있습니다. 직접 만들거나 고친 파일일 수 있어서 그대로 두었습니다: { $names }
package-of-another = { $path } 폴더에 다른 문제의 패키지가 있는데, 어느 파일이 직접 만든 것인지 알 수 없습니다. 그 폴더를 지우거나 다른 폴더를 골라 주세요
io-not-found = 그런 파일이나 폴더가 없습니다
io-denied = 권한이 없습니다
io-is-folder = 파일이 아니라 폴더입니다
io-other = 시스템이 오류를 알렸습니다({ $cause })
not-text = 텍스트 파일이 아닙니다
line-too-long = 한 줄이 너무 깁니다(최대 256 MiB)
too-deep = 괄호가 64겹 넘게 중첩되어 있습니다
no-board = 보드를 찾지 못했습니다. #R.O.B# 같은 행이나 [[1,2,3,4]] 같은 배열을 입력해 주세요
no-board-of = 보드를 찾지 못했습니다. { $example }처럼 문제의 입력 형식대로 적어 주세요
second-board = 여기서 두 번째 보드가 시작됩니다. 이 명령은 보드를 하나만 받습니다
unknown-cell = `{ $text }` 문자는 칸이 아닙니다. 구슬 보드에는 # . O R B만 사용할 수 있습니다
unknown-code = `{ $text }` 값은 칸이 아닙니다. 수레 퍼즐판에는 0부터 5까지만 사용할 수 있습니다
unknown-symbol = `{ $text }`은(는) 칸이 아닙니다. 이 문제에는 { $symbols }만 쓸 수 있습니다
empty-cell = 값이 빠진 칸이 있습니다
row-width = 한 행은 { $expected }칸이어야 하는데 이 행은 { $found }칸입니다
row-count = 크기는 { $expected }행이라고 되어 있는데 실제로는 { $found }행입니다
column-count = 크기 줄에는 너비가 { $expected }칸이라고 되어 있는데, 보드의 너비는 { $found }칸입니다
unclosed = 괄호가 닫히지 않았습니다
unclear-end = 보드가 여기서 끝나는지 알 수 없습니다. 보드마다 첫 줄에 크기(행 열)를 적어 주세요
too-large = 보드가 너무 큽니다. 한 변은 { $side }칸, 전체는 { $cells }칸까지 가능합니다
too-large-for-problem = 너무 큽니다. 보드는 한 변이 { $side }칸까지, 입력은 모두 { $size } MiB까지 읽습니다
too-many-marbles = 구슬이 너무 많습니다. { $most }개까지 가능합니다
piece-missing = 여기서 시작하는 보드에 { $piece }이 없습니다
piece-repeated = { $piece }이 두 번 나옵니다. 퍼즐판이 여러 개라면 사이에 빈 줄을 넣어 주세요
marker-missing = 여기서 시작하는 보드에 { $marker } 칸이 없습니다
marker-repeated = { $marker } 칸이 두 번째로 나옵니다. 보드 사이에는 빈 줄을 넣어 주세요
piece-red-marble = 빨간 구슬(R)
piece-hole = 구멍(O)
piece-red-start = 빨간 수레의 시작 칸(1)
piece-blue-start = 파란 수레의 시작 칸(2)
piece-red-goal = 빨간 수레의 도착 칸(3)
piece-blue-goal = 파란 수레의 도착 칸(4)
near-row = 이 줄은 바로 옆 보드의 행과 거의 같습니다. 행이라면 고치고, 아니라면 빈 줄로 떼어 주세요
commented-row = 이 행만 주석으로 처리되어 있습니다. 행을 지우거나 주석 기호를 없애 주세요
rows-run-together = 보드 전체가 한 줄로 이어진 것 같습니다. 행마다 줄을 바꾸거나 행 사이에 /를 넣어 주세요
moving-ai-map = MovingAI 지도 형식은 읽지 못합니다. # . O R B로 된 행이나 0부터 5까지의 배열을 입력해 주세요
number-table = 좌표 목록 같은 숫자 표는 읽지 못합니다. 격자의 모든 칸을 입력해 주세요
flaw-size = 행과 열은 { $least } 이상 { $limit } 이하여야 하는데 이 보드는 { $value }입니다.
flaw-count = { $piece } 칸은 하나여야 하는데 { $value }개입니다.
flaw-rim = 가장자리는 모두 벽이어야 하는데 { $row }행 { $column }열은 벽이 아닙니다.
flaw-square = 행과 열의 수가 같아야 하는데 이 보드는 { $value }입니다.
flaw-cells = 칸이 적어도 { $least }개 있어야 합니다.
flaw-corner = 첫 칸과 마지막 칸은 빈칸이어야 하는데 { $row }행 { $column }열이 벽입니다.
flaw-no-win = 이 문제의 보드에는 항상 길이 있는데 이 보드에는 없습니다.
starts-in-wall = 왼쪽 위 칸은 시작 칸인데, 이 문제에서 `{ $symbol }` 칸은 벽입니다
ambiguous-board = 0과 1만 있는 격자로는 어느 문제인지 알 수 없습니다. --problem으로(hunt에서는 --judge로) 번호를 알려 주세요. 이 격자에 맞는 문제: { $judges }
