paste-prompt =
    Paste a board, then press Enter on an empty line. { $key } ends the input.
    A tilt board looks like the left, and a cart maze like the right:

        3 5        {"[[1, 0, 3], [4, 2, 0]]"}
        {"#####"}
        {"#ROB#"}
        {"#####"}
    {""}
cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
file-exists = { $path } already exists; add --force to replace it
files-kept = { $count ->
    [one] { $path } also holds a file that this run did not write. It may be your work, so it is kept: { $names }
   *[other] { $path } also holds { $count } files that this run did not write. They may be your work, so they are kept: { $names }
    }
package-of-another = { $path } holds another problem's package, and tiltcart cannot tell which of its files are yours; remove that folder, or choose another
io-not-found = there is no such file or folder
io-denied = permission is denied
io-is-folder = it is a folder
io-other = the system says: { $cause }
not-text = this is not a text file
line-too-long = the line is longer than any board needs (256 MiB)
too-deep = brackets are nested more than 64 deep
no-board = no board found; give rows such as #R.O.B#, or a matrix such as [[1,2,3,4]]
no-board-of = no board found; give its rows as the judge does, such as { $example }
second-board = a second board begins here, and this command takes only one
unknown-cell = `{ $text }` is not a cell; a tilt board has only # . O R B
unknown-code = `{ $text }` is not a code; a cart maze has only 0 to 5
unknown-symbol = `{ $text }` is not a cell; this problem has only { $symbols }
empty-cell = a cell is empty here
row-width = this row's width is { $found }, but the board's is { $expected }
row-count = the size line gives a height of { $expected }, but the board's is { $found }
column-count = the size line gives a width of { $expected }, but the board's is { $found }
unclosed = a bracket is not closed
unclear-end = the board could end here or go on; put a size line (ROWS COLUMNS) above each board
too-large = the board is too large; the most is { $side } rows or columns, and { $cells } cells
too-large-for-problem = this is too large; the most is { $side } rows or columns to a board, and { $size } MiB in all
too-many-marbles = there are too many marbles; the most is { $most }
piece-missing = the board that begins here has no { $piece }
piece-repeated = this is a second { $piece }; put a blank line between mazes
marker-missing = the board that begins here has no { $marker }
marker-repeated = this is a second { $marker }; put a blank line between boards
piece-red-marble = red marble (R)
piece-hole = hole (O)
piece-red-start = red start (1)
piece-blue-start = blue start (2)
piece-red-goal = red goal (3)
piece-blue-goal = blue goal (4)
near-row = this line is nearly a row of the board beside it; mend it, or set it apart with a blank line
commented-row = this row is commented out and others are not; remove the row, or its comment mark
rows-run-together = this looks like a whole board on one line; put each row on its own line, or / between rows
moving-ai-map = this is a MovingAI map, which tiltcart does not read; give rows of # . O R B, or a matrix of the codes 0 to 5
number-table = this is a table of numbers, such as coordinates, which tiltcart does not read; give every cell of the grid
flaw-size = A board has { $least } to { $limit } rows and columns, and this one is { $value }.
flaw-count = A board has exactly one { $piece }, and this one has { $value }.
flaw-rim = A board has walls all round, and this one has none at row { $row }, column { $column }.
flaw-square = A board has as many rows as columns, and this one is { $value }.
flaw-cells = A board has at least { $least } cells.
flaw-corner = The first cell and the last are floor, and this board has a wall at row { $row }, column { $column }.
flaw-no-win = A board of this problem always has a route, and this one has none.
starts-in-wall = the top left cell is the start, but `{ $symbol }` is a wall in this problem
ambiguous-board = a grid of 0 and 1 does not say which problem it is for; name one with --problem, or for hunt with --judge. This one fits { $judges }
