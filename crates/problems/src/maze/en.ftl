judge-2178 = Baekjoon 2178 (Maze search)
judge-limits = judge { $judge } sets only mazes from 2x2 to 100x100 that have a route; answering anyway
problem-name = Maze
board-name = { $size } maze
legend = S walker   * goal   < > ^ v route   # wall
legend-start = S walker   * goal   # wall
cost = { $count ->
    [one] 1 cell
   *[other] { $count } cells
    }
broken-hits-wall = The walker may not enter a wall.
no-win = Walls cut the goal off from the start.

statement-title-2178 = Through the maze
statement-story = You enter a maze of square cells at its top left, and leave it at its bottom right. Some cells are walls.
statement-rule-2 = You may not enter a wall.
statement-task-2178 = Find the fewest cells that a route from the top left to the bottom right can have, counting both ends.
statement-lines = The first line has the numbers of rows and of columns, each from 2 to 100. A line for each row follows, from the top, with no spaces between its cells.
statement-symbols = `1` is floor and `0` is wall. There always is a route.
statement-output-2178 = Print that number.
statement-lesson-counts = The route takes four moves, and so has five cells.
statement-lesson-doubles-back = The only route has to go up, away from the goal, before it can go down.
outline-position = A position is the walker's row and column. Its count is of cells, so it starts at 1.
