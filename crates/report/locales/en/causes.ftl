# Each sentence claims only what docs/steps.md lists for it.

causes-heading = { $count ->
    [one] The likeliest cause
   *[other] The likeliest causes, in order
    }

leftover-value = `{ $name }` is { $value }
leftover-key = `{ $name }` already has the key
leftover-no-key = `{ $name }` no longer has the key
leftover-other = `{ $name }` has changed
leftover-slide = while moving { $direction }
leftover-other-move = for another move

cause-refuses = This test turns the move away.
cause-decides = The result of the test on line { $line } depends on this.
cause-leaves = This ends the work before that move is made.
cause-lists-moves = The moves are tried from here, and none of those that get through is the missed one.
cause-never-finds = The boards of this problem have only { $symbols }. This compares cells with `{ $symbol }`, so it never finds a match.
cause-shares-key = The key that this makes is the same for two positions. Line { $marked } marked it for one of them, so line { $found } turns the other away.
cause-shares-cells = The key that this makes is the same for two plays that reach the same cells, but cannot go on in the same ways. Line { $marked } marked it for one of them, so line { $found } turns the other away.
cause-finds-mark = This turns the move away: { $state }, because line { $line } marked it { $when }.
cause-leaves-behind = At the wrong step, { $state } because line { $line } changed it { $when }, and nothing has put it back.
cause-sets-once = This does not run again for each move. At the wrong step, { $state } because line { $line } changed it { $when }, and nothing has cleared it.
cause-shares = What this line gives is shared by more than one move. At the wrong step, { $state } because line { $line } changed it { $when }.
cause-not-undone = Between this call and the wrong step, nothing puts back what line { $line } changed { $when }. So { $state }.
cause-skips-undo = This jumps past the code that puts back what line { $line } changed { $when }. So at the wrong step, { $state }.
cause-undoes-wrongly = Line { $line } runs after the recursive call, and does not put back the value from before it. So at the wrong step, { $state }: the value that was left { $when }.
cause-overwrites = This replaces what the same move had already put in `{ $name }`, before anything has read it.
cause-lets-through = This test turns away other moves that break the same rule, and lets this one through.
cause-no-check = The forbidden move gets past this line, and no later test stops it.
cause-start-letter = This finds `{ $letter }` on the cell where { $piece } started, and does not take it for floor, although { $piece } does not stay there.
cause-computes = The wrong cell for { $piece } comes from this line.
cause-ends-roll = This test ends a loop on which { $piece }'s wrong cell depends.
cause-runs-when-wrong = This line went this way in { $bad } of { $wrong } wrong moves, and in { $good } of { $right } right ones.
cause-accepts-win = This test takes it for a win.
cause-gives-answer = The answer gets its value here.
cause-loops = Nothing that this loop tests was seen to change.
cause-crashes = The program crashes here.
cause-feeds = This puts into `{ $name }` what line { $line } then finds there.
cause-undefined = This has undefined behaviour on the failing board. The sanitizer says: { $message }.

edit-here = A small edit here
edit-several = A small edit of { $lines } lines, this one among them,
cause-edit-mends-one = { $edit } put the failing board right.
cause-edit-mends-all = { $edit } put right all { $failing } failing boards that were tried.
cause-edit-mends-some = { $edit } put right { $mended } of the { $failing } failing boards that were tried.
cause-edit-breaks = It broke { $broken } that had passed.
cause-no-effect = This statement reads or compares, and assigns nothing.
cause-marks-late = This marks a position only when it is taken up. Until then, line { $line } lets it in again from each cell beside it, and every copy goes on. Mark it as it is queued.
cause-unmarks = This takes the mark back, so the search comes to the same position by every route. A breadth-first search needs each position only once.
cause-keeps-ties = This lets a position in again when it costs no less than before, so every route that ties is searched.
cause-relaxes = This goes on from a position again each time that a cheaper way to it turns up. A search that takes the nearest position first needs each only once.
cause-no-mark = This hands on a position that the search has had already. No test on the way here reads a mark that the search has made for it.
cause-hands-on-again = This hands on a position that the search has had already.
cause-restarts = This begins the whole search again, { $times } times on that small board. One search is enough, if each position holds what differs between them.
cause-scans = This looks through the whole of the list `{ $name }`, which grows with every cell. A set or a table answers at once.
cause-misses-win = The search is at the win here, but this test does not let it through to the answer.
cause-counts = The answer comes from this count. Times that it went up in that search: { $times }.
cause-prices = { $after }, the move { $turn } costs { $cost }, but the program adds { $added } for it.
cause-starts-count = The count starts at { $first } here. By the rules it is { $right } before the first move.
cause-starts-search = A later search begins at { $cell }, and not where the first was meant to end. That cell comes from here.
cause-shares-phases = This has one entry for a cell, but the walker can be there in more than one state. Line { $marked } wrote it for a walker { $one }, so line { $found } turns away one that comes { $other }.
cause-never-passes = This test was { $outcome } every time, on every board that was watched. So line { $line }, which the answer hangs on, never ran.
cause-no-win-test = The search has the winning position here, and treats it like any other. On no board was a line seen to take a win.
cause-takes-newest = This takes the newest position, { $taken } from the start, while one that is only { $waiting } from it still waits. That is a stack, where a queue is needed.
cause-mixes-axes = Rows go with rows, and columns with columns. This compares { $one } with { $other }.
cause-one-axis-twice = A cell needs a row and a column. Both indexes here are { $role }.
cause-unlike-test = On the same board turned round, this move goes right. The two first differ here: this test is { $here }, and there the one on line { $line } is { $there }.
cause-unlike-loop = This loop has no round at all in the wrong move. On the same board turned round, the loop on line { $line } does, and the move goes right.
cause-switched-move = In the wrong move this test is { $outcome }. Forced the other way just there, it made the move come right.
cause-switched-answer = In the wrong move this test is { $outcome }. Forced the other way just there, it made the answer come right.
cause-first-value = The answer still has the value that it gets here. Line { $line } ran, and did not change it.
cause-unpaired = This queues the cell of { $piece } in a move that does not queue that of { $other }. From then on, the two queues pair cells of different moves.
cause-ends-last-roll = This test ends the last loop of the move, while { $piece } could still go on.
cause-single-step = This hands on the very next cell as a position, where a move has to go on until something stops it.
cause-other-fault = This line does not explain the step above, and may be a further fault.
cause-in-fix = The fix edits this line.
cause-edit-mends-moves = { $edit } put right { $wrong ->
    [one] the one wrong move that was
   *[other] { $mended } of the { $wrong } wrong moves that were
    } seen, though no whole board.
cause-same-edit = The edit that was tried on line { $line } changes this line too.
cause-edit-gets-further = { $edit } took the search further along a shortest play, though it put no whole board right.

slip-mistaken = Look at `{ $code }`: something else seems to belong there.
slip-unlike-copy = Compare it with its copy on line { $line }: `{ $code }` breaks the pattern.
slip-reversed = It seems to go the wrong way round.
slip-missing-clause = Its condition seems to leave a case out.
slip-missing-test = A test seems to be missing at this point.
slip-missing-statement = A statement seems to be missing at this point.
slip-not-reset = As each round of this loop begins, `{ $code }` still has its value from the round before.
slip-needless = `{ $code }` seems to do harm here.
slip-misplaced = This and the code near it seem to run in the wrong order.
slip-shared = `{ $code }` is shared here and not copied, so one move changes it for the others.
slip-narrow-key = The record of what has been searched seems to leave out a part of the position.
slip-no-tracks = A position seems to need the cells that its own play has visited.
slip-wrong-size = This array seems to have the wrong size.
slip-missing-direction = The table of directions seems to lack one of the four.
slip-commented-out = Code that is needed here stands in a comment.

truth-true = true
truth-false = false
role-row = { $piece }'s row
role-column = { $piece }'s column
role-rows = the number of rows
role-columns = the number of columns
axis-rows = rows
axis-columns = columns
cause-misses-start = The scan has to cover the whole board. This loop ends after { $count ->
    [one] 1 round
   *[other] { $count } rounds
    }, so it never gets to { $cell }, where { $piece } starts.
cause-shortcut = This test answers without a search, and on this board that answer is wrong.
cause-leaves-letter = This finds where { $piece } starts. Its letter could be taken out of the grid here, instead.
