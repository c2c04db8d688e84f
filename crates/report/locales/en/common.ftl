error-label = error:
warning-label = warning:
cannot-print = cannot write the output: { $cause }
searching = Searching. No plan is shorter than { $moves }; { $memory } MiB in use.
memory-lowered = the machine has less memory free than --memory-limit, so the limit is { $memory } MiB

## Boards and answers

tilt-board = { $size } tilt board
cart-maze = { $size } cart maze
tilts = { $count ->
    [one] 1 tilt
   *[other] { $count } tilts
    }
turns = { $count ->
    [one] 1 turn
   *[other] { $count } turns
    }
solved = solved { $moves }
unsolvable = unsolvable
over-max-moves = no plan within { $moves }
out-of-time = time ran out; any plan takes at least { $moves }
out-of-memory = memory ran out; any plan takes at least { $moves }
plan = Plan: { $plan }
routes = red { $red }, blue { $blue }
plan-count = Shortest plans: { $count }
plan-count-at-least = Shortest plans: at least { $count }
plans-not-counted = a limit ran out before the shortest plans were counted
other-puzzle = this { $board } is not the puzzle that judge { $judge } sets
judge-limits-tilt = judge { $judge } sets only boards up to 10x10, walled all round, with one R, B and O; answering anyway
judge-limits-carts = judge { $judge } sets only mazes up to 4x4; answering anyway

## Drawing

start = start
legend-tilt = R B marbles   r b where they were   < > ^ v rolled   O hole   @ dropped
legend-carts = R B carts   * goal   < > ^ v track
legend-maze = R B carts   * goal
too-large-to-draw = The board is too large to draw here. `tiltcart render` makes a picture of it.
moves-left-out = ({ $count } moves left out)

## Checking a plan

plan-bad-letter = character { $column } of the plan `{ $plan }` is `{ $letter }`, not U, D, L or R
plan-wants-one = a tilt board takes one plan, such as LDRDL, not { $found }
plan-wants-two = a cart maze takes two plans, red's and then blue's, such as R DL, not { $found }
check-shortest = The plan wins { $moves }, and no plan is shorter.
check-longer = The plan wins { $moves }, but it can be done in { $fewest }: { $plan }
check-unsure = The plan wins { $moves }. A limit ran out before it was proven shortest; any plan takes at least { $fewest }.
check-unfinished = The plan breaks no rule, but has not won after { $moves }.
check-illegal = Move { $number } breaks a rule. { $reason }
red-cart = The red cart
blue-cart = The blue cart
rule-blue-drops = A blue marble drops, which loses even if red drops too.
rule-already-won = The puzzle is already won, so the plan should have ended.
rule-waits = { $cart } has not arrived, so it must move.
rule-leaves-goal = { $cart } has reached its goal, so it must stay there.
rule-leaves-maze = { $cart } would leave the maze.
rule-hits-wall = { $cart } runs into the wall at row { $row }, column { $column }.
rule-revisits = { $cart } has already visited row { $row }, column { $column }.
rule-shared-cell = Both carts would be on row { $row }, column { $column }.
rule-swap = The carts may not swap places.
rule-illegal = The rules do not allow this move.
in-tilts = { $count ->
    [one] in 1 tilt
   *[other] in { $count } tilts
    }
in-turns = { $count ->
    [one] in 1 turn
   *[other] in { $count } turns
    }
turn-number = turn { $number }
drops-both = both drop
drops-red = red drops
drops-blue = blue drops
