phase-tracing = Watching the program run on the failing board.

step-heading-illegal-move = First wrong step: a move that the rules forbid
step-heading-missed-move = First wrong step: a move that is never made
step-heading-wrong-ending = First wrong step: the right play, and the wrong conclusion
step-other-board = It shows more clearly on this board, which it also gets wrong:
step-at-start = From the start
step-after = After { $plan }

step-illegal-tilt = { $after }, tilting { $direction } should put the marbles as in the middle. Line { $line } puts them as on the right, where no tilt leads.
step-illegal-turn = { $after }, line { $line } moves the carts as on the right.
step-routes-apart = Your program searches for each cart by itself, and answers with the longer of two routes that cannot be driven together. { $after }, the route that line { $line } extends leads to the position on the right.
step-search-together = What one cart may do depends on where the other is on the same turn, and it may need a longer route than its shortest, so both have to move in one search.
step-blue-goes-on = { $after }, tilting { $direction } drops the blue marble, which loses. Line { $line } plays on from there.
step-missed = A shortest play begins { $plan }. Your search gets to the position before its last move,
step-refused = and line { $line } turns the next one away.
step-abandoned = and line { $line } stops the search before it goes on.
step-never-tried = but the moves that it tries from line { $line } never lead to the next one.
step-over-cap = Your program rightly finds that { $plan } wins. That takes { $moves }, which is over the limit, and line { $line } accepts it all the same.
step-blue-drops = { $after }, tilting { $direction } drops both marbles, which loses. Line { $line } takes it for a win.
step-not-won = { $after }, the puzzle is not yet solved, and line { $line } takes it for a win.
step-unnoticed = Your program plays { $plan }, which wins, and line { $line } does not see the win.
step-miscounted = Your program rightly finds that { $plan } wins in { $moves }, and then line { $line } gives another answer.
step-not-shortest = Your program finds a shortest play, but its answer comes from line { $line }, with { $plan }, which takes { $moves }.
step-no-win = Your program rightly finds no way to win, and then line { $line } gives the wrong answer for that.

red-marble = The red marble
blue-marble = The blue marble
broken-hits-wall = { $cart } may not enter a wall.
broken-revisits = { $cart } may not go back to a cell that it has visited.
broken-shared-cell = The carts may not share a cell.
broken-jumps = { $cart } may move only one cell.
broken-overlap = The marbles may not share a cell.
broken-passing = One marble may not pass the other.
broken-leaves-line = { $marble } must stay in the row or column that it rolls along.
broken-stops-short = { $marble } must roll until something stops it.
broken-rolls-too-far = { $marble } must stop at a wall, the hole or the other marble.

panel-before = before
panel-rules = by the rules
panel-program = your program
panel-missed = missed
operand-true = was true
operand-false = was false
values-seen = Here, { $values }
value-size = (size { $size })
crash-heading = It crashes on line { $line }

no-step-no-probes = No line is shown, as a copy of the program that reports its steps could not be built.
no-step-differs = No line is shown, as a copy that reports its steps gives another result. That often means an unset variable, or an index out of range.
no-step-too-long = No line is shown, as the search on this board is too long to follow.
no-step-no-positions = No line is shown, as no variables were found that follow both pieces from move to move.
no-step-unproven = No line is shown, as the steps that could be followed prove nothing wrong.

order-heading = The answer depends on the order of directions
order-answers = On this board it answers { $first } as it is, and { $second } with its directions in the order marked below. The right answer is { $right }.
order-cause = A right search cannot depend on that order, as it tries every direction from the same state. So something that is set while one direction is tried, such as a flag, a position or a visited mark, is still there when the next is; or the search stops before it has tried them all.

fault-example = This { $board } shows just this mistake. The answer is { $right }, and your program gives { $got }:
twin-cell = It is right on this board, which has the same answer and differs only in row { $row }, column { $column }:
twin-turned = It is right on this board, which is the same one turned or mirrored, so it does not treat all directions alike:

phase-fixing = Looking for a fix. { $edits } edits tried.
phase-verifying = Testing a fix afresh. { $boards } boards tried.
fix-offer = Try to mend it yourself first. If you are stuck, --fix searches for a small edit that makes it pass.
fix-not-found = No small edit was found that makes it pass. It may need a larger change.
fix-heading = This edit mends it. The mended program passed { $boards } boards in a fresh hunt.
fix-saved = The mended copy is { $path }. Your own file is unchanged.
fix-reason = { $change }, { $effect }.
fix-effect-illegal-move = it no longer makes the illegal move
fix-effect-missed-move = the search makes the move that it missed
fix-effect-wrong-ending = it draws the right conclusion from its play
fix-effect-unknown = it answers the failing boards rightly
change-replace = With `{ $new }` in place of `{ $old }`
change-remove = Without `{ $code }`
change-move = With `{ $code }` in its new place
change-copy = With a copy of `{ $code }`, which other branches cannot change
change-enlarge = With an array that is large enough for the largest board
change-directions = With all four directions in the table
change-undo = With the mark taken back after the recursive call
change-restore = With the flags put back as they were before the recursive call
change-shared-cell = With a check that the carts do not share a cell
change-swap = With a check that the carts do not swap places
change-limit = With a stop at ten tilts
change-other-piece = With the same done for both pieces
change-clear-starts = With the marbles' start cells turned into floor
no-step-unsupported = No line is shown, as tiltcart can follow the steps only of Python, C, C++, Java and JavaScript.
