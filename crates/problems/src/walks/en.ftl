piece-0 = the walker
piece-subject-0 = The walker
places = the walker on { $first }
play-choose = Choose a direction.

rule-waits = The walker must move.
rule-leaves-maze = The walker would leave the board.
rule-hits-wall = The walker runs into the wall at row { $row }, column { $column }.
broken-jumps = One move goes just one cell up, down, left or right.
step-missed-steps = { $after }, the next move should be { $turn }.

fault-missing-direction = One direction is never taken
fault-missing-direction-fix = A route may have to lead away from the goal to get round a wall. Try all four directions from every cell, in the first row and column too.
fault-steps-for-cells = It counts steps, and not cells
fault-steps-for-cells-fix = The first cell and the last both count, so the count starts at 1.
fault-no-route-unnoticed = It does not notice that there is no route
fault-no-route-unnoticed-fix = If the search ends without reaching the goal, answer -1, and not the value that the goal had at first.
fault-sides-swapped = Rows and columns are mixed up
fault-sides-swapped-fix = A board need not be square. Test a row against the number of rows, and a column against the number of columns.
statement-rule-1 = One move goes to a cell that shares a side with yours. You may not leave the grid.
