#!/usr/bin/env python3
# Exits with 42 if standard input is exactly one maze, and otherwise with 43.
import re
import sys


def fault(text: str) -> str:
    found = re.fullmatch(r"([1-4]) ([1-4])\n((?:[0-5](?: [0-5])*\n)+)", text)
    if not found:
        return "not a size from 1 to 4 each way, and then lines of codes from 0 to 5"
    if [len(row.split()) for row in found[3].splitlines()] != [int(found[2])] * int(found[1]):
        return "the maze is not of that size"
    return "" if all(found[3].count(code) == 1 for code in "1234") else "not one each of 1 to 4"


cause = fault(sys.stdin.buffer.read().decode("latin-1"))
print(cause, file=sys.stderr)
sys.exit(43 if cause else 42)
