"""Runs a Python program for tiltcart. The protocol is in docs/drivers.md."""

from __future__ import annotations

import ast
import contextlib
import io
import json
import os
import sys
import threading
import traceback
from types import CodeType, ModuleType
from typing import Any, Callable

INPUT = "tiltcart-input.txt"
NO_ENTRY = 3
VARIANTS = os.path.join(os.path.dirname(__file__), "variants")
MODE, SHAPE, PROGRAM, HOME = sys.argv[1:5]
RECURSION_LIMIT = sys.getrecursionlimit() + 5  # the driver's own frames should not count


def frame(kind: str, value: object) -> bytes:
    return f"\x01tiltcart {kind} {' '.join(str(value).split())[:200]}\n".encode()


def is_test(statement: ast.stmt) -> bool:
    """Whether a top-level statement tries the solution out, which would spoil its globals."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    return any(
        isinstance(node, ast.Name)
        and node.id in ("solution", "input")
        and isinstance(node.ctx, ast.Load)
        for node in ast.walk(statement)
    )


def load(path: str = PROGRAM) -> list[CodeType]:
    """A whole program, or a function's file statement by statement without its tests."""
    with open(path, encoding="utf-8") as file:
        tree = ast.parse(file.read(), PROGRAM)
    whole = compile(tree, PROGRAM, "exec", dont_inherit=True)
    if SHAPE == "stdin":
        return [whole]
    parts = [ast.Module([part], []) for part in tree.body if not is_test(part)]
    return [compile(part, PROGRAM, "exec", whole.co_flags & 0x1000000, True) for part in parts]


def entry(names: dict[str, Any]) -> Callable[[object], object] | None:
    if "solution" not in names and isinstance(names.get("Solution"), type):
        return getattr(names["Solution"](), "solution", None)
    return names.get("solution")


def define(parts: list[CodeType], names: dict[str, Any], missing: list[Exception]) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        for part in parts:
            # What is left of a test may lack its runner, its data or its result.
            with contextlib.suppress(Exception, SystemExit):
                try:
                    exec(part, names)
                except ModuleNotFoundError as error:
                    missing.append(error)


def run(parts: list[CodeType], module: ModuleType) -> int:
    """Runs the program on one board, and gives its exit status."""
    sys.modules[module.__name__] = module
    sys.setrecursionlimit(RECURSION_LIMIT)
    missing: list[Exception] = []
    try:
        if SHAPE == "stdin":
            exec(parts[0], vars(module))
            return 0
        with open(INPUT, encoding="utf-8") as file:
            maze = json.load(file)
        define(parts, vars(module), missing)
        solution = entry(vars(module))
        if solution is None:
            return NO_ENTRY
        if MODE != "check":
            result = solution(maze)
            sys.stdout.flush()
            is_whole = isinstance(result, float) and result.is_integer()
            os.write(1, frame("return", f"{result:.0f}" if is_whole else repr(result)))
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as error:
        if isinstance(error, NameError) and missing:
            error.__cause__ = missing[0]
        below_driver = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, below_driver)
        return 1
    return 0


def fresh_module() -> ModuleType:
    module = ModuleType("__main__" if SHAPE == "stdin" else "program")
    module.__file__ = os.path.abspath(PROGRAM)
    return module


def serve(parts: list[CodeType]) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
    loaded = [b"run"]
    for request in map(bytes.split, requests):
        if request == [b"ready"]:
            os.write(replies, frame("done", 0))
            continue
        if request != loaded:
            variant = request[1:] and os.path.join(VARIANTS, request[1].decode())
            try:
                parts, loaded = load(variant or PROGRAM), request
            except (SyntaxError, ValueError):
                os.write(replies, frame("done", 1))
                continue
        # Real descriptors, because programs also use open(0), os.read and /dev/stdin.
        board = os.open(INPUT, os.O_RDONLY | getattr(os, "O_BINARY", 0))
        if board != 0:
            os.dup2(board, 0)
            os.close(board)
        os.dup2(replies, 1)
        sys.stdin = open(0, encoding="utf-8", closefd=False)
        sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
        module = fresh_module()
        status = run(parts, module)
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        with contextlib.suppress(OSError, ValueError):
            sys.stdout.flush()
        # The program's own files close now, not in the middle of a later board.
        vars(module).clear()
        sys.stdin = sys.stdout = io.StringIO()
        os.write(replies, frame("done", status))


def main() -> int:
    sys.argv = [PROGRAM]
    # Last, so that a file of the user's called queue.py does not hide the library's.
    sys.path.append(HOME)
    try:
        parts = load()
    except (SyntaxError, ValueError) as error:
        traceback.print_exception(type(error), error, None)
        return 1
    if MODE == "serve":
        serve(parts)
    elif MODE == "once" or SHAPE == "function":
        return run(parts, fresh_module())
    return 0


if __name__ == "__main__":
    sys.exit(main())
