## Errors on the command line

usage-unknown-command = there is no command `{ $name }`
usage-unknown-argument = `{ $argument }` is not expected here
usage-missing = this is required: { $argument }
usage-repeated = { $argument } is given more than once
usage-conflict = { $argument } cannot be used with { $other }
usage-no-value = { $argument } needs a value
usage-bad-value = `{ $value }` will not do for { $argument }: { $wanted }
usage-other = the command line cannot be read { $argument }
usage-suggestion = Did you mean { $near }?
usage-see-help = Add --help to see the usage and examples.
want-one-of = give one of { $choices }
want-number = give a whole number, 0 or more
want-boards = give a whole number, { $least } or more, as fewer boards are too few for a pass
want-size = give rows and columns, such as 10x10
want-seconds = give a number of seconds above 0, such as 2.5
want-bytes = give a size with its unit, such as 512MiB or 2GiB

## Help. `help-COMMAND-ARGUMENT` is used if it exists, and `help-any-ARGUMENT` otherwise.

heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-examples = Examples:

help-tiltcart = Finds the board on which your grid search fails, and solves its problems exactly
help-tiltcart-examples =
    tiltcart hunt my.py        find and explain a counterexample
    tiltcart solve board.txt   show a shortest play
    tiltcart solve             paste a board
help-any-lang = The language of messages (default: the system's)
help-any-help = Show this help
help-any-version = Show the version
help-any-json = Print JSON, one object a line
help-any-time-limit = Give up on a board after this long
help-any-memory-limit = Memory for a search, such as 512MiB (default: half of what is free)
help-any-file = A file with one board, or - for standard input
help-any-plan = U, D, L and R: one string for tilt; red's, then blue's, for carts
help-any-judge = The problem: { $judges }

help-solve = Find a shortest plan for each board
help-solve-files = Files of boards (default: standard input)
help-solve-judge = Print only what this judge expects: { $judges }
help-solve-max-moves = Look only for plans of at most N moves
help-solve-count-plans = Also count the shortest plans
help-solve-examples =
    tiltcart solve board.txt
    tiltcart solve --judge 13460 < input.txt
    tiltcart solve --json --time-limit 10 large.txt

help-check = Replay a plan, and say whether it wins and is shortest
help-check-examples =
    tiltcart check board.txt LDRDL
    tiltcart check maze.txt R DL

help-any-seed = Chooses the random boards (default: 0)
help-any-puzzle = Which puzzle
help-any-size = Rows and columns, with a tilt board's walls, such as 10x10
help-any-force = Replace existing files, and remove unedited ones left by an earlier run
help-render-force = Replace the file if it already exists

help-hunt = Find, shrink and explain the board on which a program fails
help-hunt-paths = Programs in Python, C, C++, Java, JavaScript, Kotlin or Rust; posts and notebooks that hold them; folders; or - for standard input
help-hunt-command = Any command that reads a board on standard input (needs --judge)
help-hunt-board = Run the boards in this file, show what the program prints, and explain the first that fails
help-hunt-save = Keep the failing board, its answer and any mended copy in this folder
help-hunt-fix = Search for a small edit that makes the program pass (your file is never changed)
help-hunt-time-limit = How long to search for each program (default: 20)
help-hunt-max-boards = End the search after this many boards, if that comes before the time limit
help-hunt-board-time-limit = How long the program may take on one board (default: 15)
help-hunt-examples =
    tiltcart hunt 13460.py
    tiltcart hunt Main.java --judge 15644 --save found
    tiltcart hunt Main.java --judge 15644 --board found/Main-1.in
    tiltcart hunt --judge 250134 -- ruby carts.rb
    {""}
    The program runs with your own rights. This is not a sandbox.

help-generate = Make boards to order
help-generate-moves = Boards that take exactly N moves
help-generate-unsolvable = Boards with no plan
help-generate-hardest = The hardest board that the time limit finds
help-generate-unique = Boards with exactly one shortest plan
help-generate-reds = Red marbles (default: 1)
help-generate-blues = Blue marbles (default: 1)
help-generate-no-rim = Tilt boards with no wall round them
help-generate-count = How many different boards (default: 1)
help-generate-time-limit = How long to search (default: 60, or 30 with --hardest)
help-generate-examples =
    tiltcart generate tilt --size 10x10 --moves 11 --count 20
    tiltcart generate carts --size 4x4 --moves 9 --unique
    tiltcart generate tilt --size 10x10 --hardest

help-census = Count every board of a size by its answer
help-census-examples =
    tiltcart census carts --size 4x4
    tiltcart census tilt --size 6x6 --json

help-testset = Write a small, strong test set for a judge
help-testset-output = The folder for the .in and .ans files
help-testset-answers = The ending of the answer files (default: ans); online-judge-tools needs out
help-testset-examples =
    tiltcart testset --judge 13460 -o test --answers out
    oj test -c "python3 my.py"

help-render = Draw a board and its play as an SVG, a PNG, a GIF or a web page
help-render-output = The file to write, ending in .svg, .png, .gif or .html
help-render-plan = Draw this plan: one string for tilt, two for carts, or none for a shortest one
help-render-examples =
    tiltcart render board.txt -o play.gif
    tiltcart render board.txt -o board.png --still
    tiltcart render board.txt -o steps.svg --still --plan
    tiltcart render maze.txt -o mine.html --plan R DL

help-play = Play a board in the terminal
help-play-file = A file with one board (default: a new board)
help-play-puzzle = Which puzzle to make a board of (default: tilt)
help-play-moves = Make a board that takes exactly N moves
help-play-seed = Chooses the board (default: another each time)
help-play-examples =
    tiltcart play
    tiltcart play --puzzle carts --moves 9
    tiltcart play board.txt

help-completions = Print a script that completes commands in your shell
help-completions-shell = bash, zsh, fish, powershell or elvish
help-completions-examples =
    source <(tiltcart completions bash)
    tiltcart completions fish > ~/.config/fish/completions/tiltcart.fish
help-hunt-strict = Exit with 1 on any warning that a judge would reject the program
help-render-still = Draw the bare board, or with --plan a strip of numbered steps
help-validate = Check that files are exactly a judge's input, to the byte
help-validate-files = The files to check, or - for standard input
help-validate-examples = tiltcart validate --judge 13460 test/*.in
help-checker = Judge a program's output, taking any shortest plan for 15644
help-checker-input = The test's input
help-checker-output = What the program printed
help-checker-rest = The test's answer, which is checked too
help-checker-examples =
    tiltcart checker --judge 15644 01.in my.txt 01.ans
    oj test -c "python3 my.py" --judge-command "tiltcart checker --judge 15644"
help-hunt-show = Give hints only as far as the board, the wrong step, the cause or the outline of a search
help-hunt-replay = List the positions that the program's own search takes up
help-hunt-report = Write an HTML and a Markdown report for each program, an index and a roster in this folder
help-hunt-watch = Hunt again on each save, earlier counterexamples first
help-statement = Print a problem
help-statement-id = The problem: { $judges }. With none, they are listed
help-statement-starter = Print code to start from instead, in py, cpp, c, js, java, kt or rs
help-statement-examples =
    tiltcart statement 13460
    tiltcart statement --judge 250134 --starter py > carts.py
help-package = Write a problem package for DOMjudge or Kattis
help-package-output = The folder to make a package of, named with small letters and digits
help-package-examples =
    tiltcart package --judge 13460 -o marbles
help-any-testlib = Use the arguments and exit codes of testlib
help-any-kattis = Use the arguments and exit codes (42 and 43) of Kattis and DOMjudge
help-checker-appes = Write the report as XML
help-any-problem = The problem that a grid of 0 and 1 is for: { $judges }
