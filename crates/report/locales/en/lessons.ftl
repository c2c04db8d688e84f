# What a search has to do, part by part.
duty-moving = Each move has to lead just where the rules say.
duty-choosing = Every move that the rules allow has to be searched, unless it leads to the very position that an equally short play has reached.
duty-order = A search may trust the first way that it finds only if it always takes the cheapest position first.
duty-winning = The search has to see a win just when the goal is reached.
duty-answer = The answer is that of the best win, or { $none } if there is none.

aspect-moving = where a move leads
aspect-winning = seeing the win
aspect-choosing = which moves it goes on with
aspect-order = the order of the search
aspect-answer = the number that it gives
more-wrong = There may be more: it was also seen to go wrong in { $parts }. Mend one thing at a time, as one fault can show in several ways.

progress-heading = Better than before
progress-board = It is now right on the board that it failed last time.
progress-moves = Its moves are now right in all four directions, in all { $count } that were watched.
progress-parts = No longer seen to go wrong: { $parts }.
progress-fault = Its answers no longer fit this mistake: { $fault }.
progress-next = Next: { $part }.

approach-heading = This approach cannot work: { $name }
approach-cell-by-cell = it walks cell by cell
approach-cell-by-cell-why = Its search turns a corner at { $cell }, where no move can stop. A route that is short in cells need not be a play at all, so the search has to go from one stop to the next.
approach-cell-by-cell-why-not = Each step of its search goes one cell. But a move goes on until something stops it, so the search has to go from one stop to the next.
approach-first-win = it keeps the first win that it finds
approach-first-win-why = Its search comes to { $plan } first, which takes { $moves }, and ends there. The best play had not had its turn yet.
approach-first-arrival = it keeps the first way to each position
approach-first-arrival-why = Its search first gets to a position by { $plan }, which takes { $moves }, and marks it. When a better play gets there later, the mark turns it away.

# The steps of a search that works. A problem has its own `outline-position`, and any step that differs.
outline-heading = The outline of a search that works
outline-1 = Put the start in a queue, with its count, and mark it.
outline-2 = Take the oldest position. If it is won, its count is the answer.
outline-3 = Try each of the four directions from that same position, and skip a move that the rules forbid.
outline-4 = If the whole new position has no mark, mark it at once, and queue it with the count plus 1.
outline-5 = If the queue runs out, the answer is { $none }.
outline-cap = Make no move from a position that has taken { $moves } already.
reveal-outline = Show the outline of a search
hint-offer-outline = If you would rather start afresh, --show outline gives the outline of a search that works.
