size-too-small = that size has no room for the pieces (a tilt board's size includes its walls)

generate-tilt-only = --reds and --blues are only for tilt boards
generate-too-large = boards can be made with up to { $cells } cells, and 65,535 to a side
generate-marbles = a board needs a red marble, and may have { $most } marbles in all
generate-impossible = that order is impossible: no such board exists
generate-no-more = it is impossible to make { $wanted }: the number of such boards, apart from mirror images, is { $found }
generate-out-of-time = time ran out with { $found } of { $wanted } found; a longer --time-limit may find more
generate-progress = Searching. { $found } of { $wanted } found.
generate-caption = { $moves }: { $plan }
hardest-progress = Searching. The hardest so far takes { $moves }.

census-progress = Counting. { $percent }% done.
census-heading-tilt = All { $boards } tilt boards of size { $size }
census-heading-carts = All { $boards } cart mazes of size { $size }
census-hardest = One of the hardest:
census-too-large-tilt = that size has about { $boards } boards; a census takes at most 28 cells inside the walls and 10 to a side, such as 7x7 or 6x9
census-too-large-carts = that size has about { $boards } mazes; a census takes at most 16 cells, such as 4x4

testset-choosing = Choosing boards.
testset-written = Wrote { $count } tests for judge { $judge } to { $path }.
testset-for-oj = online-judge-tools reads only .out answers; for it, use another folder and --answers out.
testset-any-plan = Any shortest plan is right for 15644, and each answer file holds just one. Judge the second line with `tiltcart check`.
