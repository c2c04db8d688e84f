phase-tracing = Watching the program run on the failing board.
phase-experimenting = Testing which line is the cause.

step-heading-illegal-move = First wrong step: a move that the rules forbid
step-heading-missed-move = First wrong step: a move that it misses
step-heading-wrong-ending = First wrong step: a wrong conclusion
step-other-board = The board above does not show it, so here is another that it gets wrong:
step-at-start = From the start
step-after = After { $plan }

step-illegal-slide = { $after }, when it moves { $direction }, it has { $places } at line { $line }.
step-illegal-steps = { $after }, line { $line } puts { $places }.
step-refused = Line { $line } turns that move away.
step-abandoned = It stops at line { $line } before it tries that move.
step-never-made = Line { $line } works on the position before it, and that move is not among those that are handed on.
step-not-won = { $after }, the puzzle is not solved yet, but line { $line } takes it for a win.
step-win-not-used = Its search gets as far as { $plan }, which wins in { $moves }, yet line { $line } gives another answer.
step-won-at-start = The start is the goal already, so no move is needed. Line { $line } does not give the answer for that.
step-miscounted = Its answer comes from line { $line }, after { $plan }. That wins in { $moves }, yet it answers another number.
step-no-win = No play that the rules allow wins here, but line { $line } does not give the answer for that.

broken-leaves-line = { $piece } must stay in the row or column that it slides along.

panel-before = before
panel-rules = by the rules
panel-program = your program
panel-missed = the missed move
operand-true = was true
operand-false = was false
values-seen = Here, { $values }.
value-size = (size { $size })
crash-heading = It crashes on line { $line }
endless-heading = The loop on line { $line } does not end
endless-rounds = It was watched for { $rounds } rounds, in which nothing that it tests ever changed.

no-step-no-probes = A copy of the program that reports its steps could not be built.
no-step-other-problem = Its problem is not known.
no-step-differs = A copy that reports its steps gives another result. That often means an unset variable, or an index out of range.
no-step-too-long = The search on this board is too long to follow.
no-step-no-positions = tiltcart found no variables that follow the whole position from move to move.
no-step-apart = The searches that were seen each follow one piece, and their routes do not show the fault.
no-step-unproven = The steps that could be followed prove nothing wrong.

order-heading = The answer depends on the order of directions
order-answers = On this board it answers { $first } as it is, and { $second } with its directions in the order marked below. The right answer is { $right }.
order-cause = If every direction is tried from the same state, their order cannot matter. Look for a flag or a mark that one direction leaves for the next, or for a search that stops before it has tried them all.

fault-example = This { $board } shows just this mistake. The answer is { $right }, and your program gives { $got }:
twin-cell = It is right on this board, which has the same answer and differs only in row { $row }, column { $column }:
twin-turned = It is right on this board, which is the same one turned or mirrored, so it does not treat all directions alike:

phase-fixing = Looking for a fix. { $edits } edits tried.
phase-verifying = Testing a fix afresh. { $boards } boards tried.
no-step-unsupported = tiltcart can follow the steps only of Python, C, C++, Java and JavaScript.
step-missed-slide = { $after }, it should move { $direction }.
no-step = No step is shown. { $cause }
no-step-too-large = The program is over 64 KiB long, or nested over 150 deep.
no-cell = no cell
work-heading = The same work is done again and again
work-cell = On this { $board }, your search takes up cell { $cell } { $times } times
work-position = On this { $board }, your search takes up the position that has { $places } { $times } times
work-enough-once = , and once is enough.
work-enough = , and { $count ->
    [2] twice is
   *[other] { $count } times are
    } enough.
work-cut = That is only in the part of the search that was followed.
work-map = How often it takes up each cell
