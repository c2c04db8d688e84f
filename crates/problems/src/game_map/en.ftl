judge-1844 = Programmers 1844 (Shortest way across a game map)
judge-limits = judge { $judge } sets only maps of 2 cells or more, up to 100x100, with floor in both corners; answering anyway
problem-name = Game map
board-name = { $size } game map
legend = S walker   * goal   < > ^ v route   # wall
legend-start = S walker   * goal   # wall
cost = { $count ->
    [one] 1 cell
   *[other] { $count } cells
    }
broken-hits-wall = The walker may not enter a wall.
no-win = Walls cut the goal off from the start.

statement-title-1844 = Across the map
statement-story = Your character stands in the top left cell of a map, and the other team's base is in the bottom right one. Some cells are walls.
statement-rule-2 = You may not enter a wall.
statement-task-1844 = Find the fewest cells that a route from the top left to the bottom right can have, counting both ends.
statement-argument = Write a function `solution(maps)`. It gets the map as a list of rows of numbers, from the top, with 1 to 100 rows and columns.
statement-lines = The first line has the numbers of rows and of columns, each from 1 to 100. A line for each row follows, from the top, with spaces between its cells.
statement-symbols = `1` is floor and `0` is wall. The first cell and the last are floor, and they are not the same cell.
statement-return = Return that number, or `-1` if there is no route.
statement-output-1844 = Print that number, or `-1` if there is no route.
statement-lesson-counts = The route takes four moves, and so has five cells.
statement-lesson-doubles-back = The only route has to go up, away from the goal, before it can go down.
statement-lesson-shut = Cells that touch only at a corner are not joined, so there is no route.
outline-position = A position is the walker's row and column. Its count is of cells, so it starts at 1.
