"""Runs driver.py under Pyodide, where one interpreter has to stand for every process."""

from __future__ import annotations

import builtins
import functools
import os
import sys
import threading
import traceback
from types import CodeType
from typing import Any, NoReturn

REPLIES = os.dup(1)
BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()


def run_at_once(thread: threading.Thread) -> None:
    """There are no threads here. Programs start one only to get a larger stack."""
    thread.run()


def exit_at_once(status: int) -> NoReturn:
    raise SystemExit(status)


@functools.lru_cache(maxsize=1)
def compiled(path: str) -> CodeType:
    with open(path, encoding="utf-8") as file:
        return compile(file.read(), path, "exec")


@functools.lru_cache(maxsize=4)
def loaded(folder: int, command: str, variant: str) -> tuple[dict[str, Any], object]:
    """The driver's names and the program's code. The folder's number only tells builds apart."""
    path, *arguments = command.split("\n")
    sys.argv = [path, *arguments]
    # The driver allows for its own frames, and this for the ones here.
    sys.setrecursionlimit(RECURSION_LIMIT + 5)
    driver: dict[str, Any] = {"__name__": "driver", "__file__": path}
    exec(compiled(path), driver)
    return driver, driver["load"](variant or driver["PROGRAM"])


def run(folder: int, command: str, variant: str) -> int:
    """Runs one board, or checks the program, and gives the exit status."""
    vars(builtins).update(BUILTINS)
    sys.stderr = sys.__stderr__
    try:
        driver, parts = loaded(folder, command, variant)
    except (SyntaxError, ValueError) as error:
        traceback.print_exception(type(error), error, None)
        return 1
    if (driver["MODE"], driver["SHAPE"]) == ("check", "stdin"):
        return 0
    sys.argv = [driver["PROGRAM"]]
    return int(driver["serve_board"](parts, REPLIES))


for owner, name, stand_in in [
    (threading.Thread, "start", run_at_once),
    (threading.Thread, "join", lambda *_: None),
    (threading, "stack_size", lambda *_: 0),
    (os, "_exit", exit_at_once),
]:
    setattr(owner, name, stand_in)
