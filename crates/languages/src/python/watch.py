"""Goes before an edited copy, to print its moves and to force one test. See watch.rs."""

import json as tiltcart_json
import sys as tiltcart_sys


class TiltcartWatch:
    """The counts of one run."""

    printed: "set[str]" = set()  # noqa: RUF012
    moves = 0
    tests = 0

    @classmethod
    def move(cls, *values: object) -> None:
        cls.moves += 1
        if cls.moves > 20_000:
            return
        try:
            line = tiltcart_json.dumps(values, default=vars)
        except (TypeError, ValueError):
            return
        if line not in cls.printed:
            cls.printed.add(line)
            tiltcart_sys.stdout.write(f"#tiltcart {line}\n")

    @classmethod
    def switch(cls, test: object, nth: int) -> bool:
        cls.tests += 1
        return bool(test) != (cls.tests == nth)
