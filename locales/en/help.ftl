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
want-seconds = give a number of seconds above 0, such as 2.5
want-bytes = give a size with its unit, such as 512MiB or 2GiB

## Help. `help-COMMAND-ARGUMENT` is used if it exists, and `help-any-ARGUMENT` otherwise.

heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-examples = Examples:

help-tiltcart = Solves marble and cart puzzles exactly, and finds the board on which your program fails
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
help-any-judge = The problem: 13459, 13460, 15644, 15653 or 250134

help-solve = Find a shortest plan for each board
help-solve-files = Files of boards (default: standard input)
help-solve-judge = Print only what this judge expects: 13459, 13460, 15644, 15653 or 250134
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
