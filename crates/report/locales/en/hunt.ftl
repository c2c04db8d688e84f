chosen-by-path = { $judge }, going by its path
chosen-by-text = { $judge }, which it mentions
chosen-by-shape = { $judge }, going by its code (--judge chooses another)
web-chosen-by-shape = { $judge }, going by its code
chosen-none = Problem not recognised

phase-building = Building.
phase-searching = Searching. { $boards } boards tried.
phase-searching-further = It passes the boards aimed at the usual mistakes. Looking for a rarer one; { $boards } boards tried.
phase-waiting = Trying a slow board again, alone.
phase-diagnosing = It fails. Looking for the cause; { $boards } boards tried.
phase-shrinking = Shrinking the board. { $boards } boards tried.

milliseconds = { $number } ms
seconds = { $number } s

hunt-empty-folder = { $path } has no Python, C, C++, Java, JavaScript, Kotlin or Rust program
hunt-unreadable = cannot read it: { $cause }
hunt-unknown-language = this holds no whole program in Python, C, C++, Java, JavaScript, Kotlin or Rust; for another language, use `tiltcart hunt --judge ID -- COMMAND`
hunt-html = a web page in HTML is not read; open it in a browser, and copy the code alone
hunt-large-file = the file is too large for a program; the most is { $limit } MiB
hunt-many-blocks = only the first { $limit } code blocks are read; copy any later program out by itself
hunt-long-text = the language of over { $limit } KiB of text is not guessed; give the file its extension, or label the code block
hunt-too-large = The program is over 64 KiB long, or nested over 150 deep, so its steps are not followed and no fix is looked for.
hunt-unclear-judge = cannot tell which problem this solves; add --judge with its number
hunt-missing-tool = `{ $name }` was not found; install it, or set { $variable } to its path
hunt-missing-command = the command `{ $name }` was not found
hunt-build-failed =
    it does not build:
    { $output }
hunt-unmatched-bracket = this `{ $bracket }` has no partner
hunt-no-solution = it has no function solution({ $parameter }) with the parameters that judge { $judge } passes
hunt-no-main = it has no main function
hunt-illegal-board = board { $number } of --board is not one that this judge could set, so it was not run
hunt-saved = Saved. After a fix, run the same command with --board { $path }

verdict-passed = Passed
verdict-inconclusive = Inconclusive
verdict-wrong-answer = Wrong answer
verdict-crash = Crash
verdict-timeout = Timeout
verdict-build-error = Not run

hunt-passed = Passed { $boards } different boards in { $time }.
covered-range = { $sizes } sizes, with answers of up to { $moves }{ $unsolvable ->
    [0] {""}
   *[other] , and { $unsolvable } boards with no plan
    }
covered-all = every board of up to { $cells } cells
covered-set-aside = boards that were stopped early, for their time or memory, and not judged: { $boards }
hunt-no-proof = That is evidence, not proof. Another --seed or a longer --time-limit tries more.
hunt-inconclusive = Inconclusive: too few boards ran to say anything ({ $boards }, all right). Try a longer --time-limit.
hunt-other-problem = Inconclusive: this may be a program for another problem, so it was not judged.
given-passed = Boards passed: { $boards } of { $boards }.
given-explained = The rest is about the first board that failed:
given-failed = Boards failed: { $failures } of { $boards }.

trial-heading = { $verdict } on this { $board }:
right-answer = right answer
your-answer = your program
printed-nothing = (nothing)
program-printed = It printed:
program-read = It was given this on standard input:
program-errors = On standard error:
earlier-lines = (earlier lines left out)
ending-exit = ended with exit status { $status }
ending-segfault = segmentation fault (a bad index, or recursion too deep)
ending-stack-overflow = stack overflow (recursion too deep, or a huge local array)
ending-division = division by zero
ending-abort = aborted (an uncaught exception, a failed assertion or damaged memory)
ending-windows = stopped by Windows with the error { $code }
ending-signal = stopped by signal { $number }
ending-timeout = still running after { $limit }
ending-memory = used more than { $limit } GiB of memory
timeout-advice = If it is only slow, and not stuck, give it longer with --board-time-limit.
plan-is-wrong = The count is right, but the second line is not a winning plan of that length in U, D, L and R.
right-play = The right play: { $plan }
no-right-play = No play wins on this board.

likely-mistake = Likely mistake: { $name }
evidence-exact = A solver with { $count ->
    [one] this mistake
   *[other] these mistakes
    } gives your answers on all { $boards } boards.
evidence-some-order = A solver with { $count ->
    [one] this mistake
   *[other] these mistakes
    } can give each of your wrong answers on { $boards } boards.
evidence-sometimes = Your answers on { $boards } boards fit making { $count ->
    [one] this mistake
   *[other] these mistakes
    } only some of the time.
also-unexplained = Boards with another failure, such as a crash, that this may not explain: { $boards }.
no-fault-named = None of the usual mistakes fits these wrong answers.
in-common = What the { $failures } failures seen have in common:

pattern-other-judge = it prints just what Baekjoon { $number } expects; if that is its problem, add --judge { $number }
pattern-every-board = it fails on every board that was tried
pattern-says-impossible = it says that a board cannot be won when it can
pattern-same-answer = the wrong answer is always { $number }
pattern-off-by = the wrong answer is always off by { $number }
pattern-too-high = the wrong answer is always too high
pattern-too-high-or-impossible = it gives too high a number, or says that there is no way
pattern-too-low-or-possible = it gives too low a number, or finds a way where there is none
pattern-too-low = the wrong answer is always too low
pattern-wide = only on boards with more columns than rows
pattern-tall = only on boards with more rows than columns
pattern-not-square = only on boards that are not square
pattern-unsolvable = only on boards that cannot be won
pattern-long = only when the right answer is { $number } or more
pattern-largest = only on boards with { $number } rows or columns

summary-result = Result
summary-count = Count
summary-programs = Programs
chosen-by-behaviour = { $judge }, assumed (--judge chooses another)
choose-judge = add --judge { $number }
choose-any-judge = add --judge with its number
web-choose-any-judge = choose it as the problem
phase-timing = Looking for the board on which it is slowest.
phase-sanitizing = Checking for undefined behaviour.
hunt-no-workspace = tiltcart cannot use its temporary folder or start a process, which is no fault of the program's: { $cause }. Check the folder that TMPDIR names, or TMP on Windows
hunt-stopped = the hunt was stopped
hunt-skipped-language = { $path } is skipped, as tiltcart has no driver for its language; use `tiltcart hunt --judge ID -- COMMAND`
hunt-skipped-document = { $path } is skipped, as it holds no whole program
hunt-skipped-folder = the folder { $path } is skipped; name it on the command line to test what it holds
hunt-passed-with-warnings = Its answers are right on these boards, but a judge may still reject it for what follows.
two-answers = It prints a second answer beside the right one. Stop as soon as the answer is printed, and print the value for "no way" only if none was found.
evidence-one-more = Your answers on { $boards } boards fit { $count ->
    [one] this mistake
   *[other] these mistakes
    } and one more, which is unclear.
summary-rejectable = Right, but a judge may reject it
first-failure = { $verdict }: it gives { $got } for this board, where the answer is { $right }.
hint-offer-step = Follow your program on this board yourself first. If you are stuck, --show step tells where it first goes wrong.
hint-offer-cause = Try to work out why first. If you are stuck, --show cause tells the cause.
reveal-step = Show the wrong step
reveal-cause = Show the cause
reveal-fix = Show a fix
reveal-replay = Watch my search
watch-waiting = Save the file to hunt again. Ctrl-C ends this.
watch-failed = cannot watch for changes: { $cause }
watch-needs-file = --watch needs a file or a folder, and cannot watch standard input
ending-short-stack = overflowed this machine's stack, which is smaller than the judge's
unsupported-advice = That is a limit of this machine, so it is not called a fault. Do check that its recursion ends.
board-left-out = The { $size } board is too large to show here. --json has it.
outgrown = It is right on the { $boards } boards that it finished, but too slow: the judge's boards go up to { $size }.
hunt-likely-problem = Inconclusive: its problem is in doubt, so it was not judged.
