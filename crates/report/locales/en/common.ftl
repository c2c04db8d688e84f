error-label = error:
warning-label = warning:
cannot-print = cannot write the output: { $cause }
searching = Searching. No plan is shorter than { $moves }; { $memory } MiB in use.
memory-lowered = the machine has less memory free than --memory-limit, so the limit is { $memory } MiB

## Boards and answers

moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
    }
solved = solved { $moves }
unsolvable = unsolvable
over-max-moves = no plan within { $moves }
out-of-time = time ran out; any plan takes at least { $moves }
out-of-memory = memory ran out; any plan takes at least { $moves }
plan = Plan: { $plan }
plan-count = Shortest plans: { $count }
plan-count-at-least = Shortest plans: at least { $count }
plans-not-counted = a limit ran out before the shortest plans were counted
plans-not-for-problem = --count-plans counts only for tilt boards and cart mazes
other-puzzle = this { $board } is not the puzzle that judge { $judge } sets

## Drawing

start = start
too-large-to-draw = The board is too large to draw here. `tiltcart render` makes a picture of it.
moves-left-out = ({ $count } moves left out)

## Checking a plan

plan-bad-letter = character { $column } of the plan `{ $plan }` is `{ $letter }`, not U, D, L or R
plan-wants-one = this board takes one plan, such as LDRDL, not { $found }
check-shortest = The plan wins { $moves }, and no plan is shorter.
check-longer = The plan wins { $moves }, but it can be done in { $fewest }: { $plan }
check-unsure = The plan wins { $moves }. A limit ran out before it was proven shortest; any plan takes at least { $fewest }.
check-unfinished = The plan breaks no rule, but has not won after { $moves }.
check-illegal = Move { $number } breaks a rule. { $reason }
rule-already-won = The puzzle is already won, so the plan should have ended.
in-moves = { $count ->
    [one] in 1 move
   *[other] in { $count } moves
    }
turn-number = turn { $number }
max-moves-not-for-problem = --max-moves is not for a problem whose moves differ in cost
