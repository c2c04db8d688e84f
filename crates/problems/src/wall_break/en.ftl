judge-2206 = Baekjoon 2206 (Breaking a wall)
judge-limits = judge { $judge } sets only maps of up to 1000x1000, with floor in both corners; answering anyway
problem-name = Breaking a wall
board-name = { $size } map
legend = S walker   * goal   < > ^ v route   # wall
legend-start = S walker   * goal   # wall
cost = { $count ->
    [one] 1 cell
   *[other] { $count } cells
    }
broken-hits-wall = Only one wall may be broken.
phase-0 = with no wall broken
phase-1 = with a wall broken
no-win = Every route to the goal goes through two walls or more.

fault-one-mark-for-a-cell = A cell has one mark, whether or not a wall was broken
fault-one-mark-for-a-cell-fix = A route that has broken a wall can get to a cell first, and shut out one that still may. Keep two marks for each cell.
fault-no-wall-broken = It never gets through a wall
fault-no-wall-broken-fix = Each route may break one wall. Keep with each position whether its own route has.
fault-many-walls-broken = It breaks more than one wall
fault-many-walls-broken-fix = A route may enter a wall only if it has broken none, and must remember that it now has.
fault-wall-must-be-broken = Only a route that breaks a wall counts
fault-wall-must-be-broken-fix = Breaking a wall is a choice. The map may have none, or the best route may need none.
fault-start-is-goal = It misses that the start can be the goal
fault-start-is-goal-fix = On a 1x1 map the answer is 1. Look for the goal when a cell leaves the queue, and not only after a step.

statement-title-2206 = Through one wall
statement-story = You cross a map of square cells from its top left to its bottom right. Some cells are walls, and you have a hammer that will last for one of them.
statement-rule-2 = Once on the way, you may break a wall and step into its cell. You may enter no other wall.
statement-rule-3 = You need not break any.
statement-task-2206 = Find the fewest cells that a route from the top left to the bottom right can have, counting both ends.
statement-lines = The first line has the numbers of rows and of columns, each from 1 to 1000. A line for each row follows, from the top, with no spaces between its cells.
statement-symbols = `0` is floor and `1` is wall. The first cell and the last are floor.
statement-output-2206 = Print that number, or `-1` if there is no route.
statement-lesson-breaks = The start is walled in, and one broken wall lets you out.
statement-lesson-saves = Breaking the first wall gets you nowhere. Go round it, and save the hammer for later.
statement-lesson-shut = Every route would have to break three walls.
outline-position = A position is the row, the column, and whether this route has broken a wall. Its count is of cells, so it starts at 1.
