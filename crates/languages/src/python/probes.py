"""What the probes in a traced Python program call. The format is in docs/drivers.md."""

from __future__ import annotations

import collections
import functools
import json
import os
import sys
from typing import Any, Callable, TypeVar

T = TypeVar("T")

events_left = 11111
MAX_VALUE = 2222
MAX_ITEMS = 24
FILE = os.open("tiltcart-trace.txt", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
latest: dict[int, str] = {}
too_large: set[int] = set()
# Each call of the program's now takes two frames.
sys.setrecursionlimit(2 * sys.getrecursionlimit())


def as_plain(value: Any) -> object:
    """What the encoder should write for something that is no number, string, list or dict."""
    if isinstance(value, (set, frozenset)):
        return list(value) if len(value) <= MAX_ITEMS else size(value)
    if isinstance(value, collections.deque):
        return size(value)
    if hasattr(value, "__index__"):
        return int(value)
    if callable(value) or type(value).__module__ not in ("__main__", "program"):
        return None
    names: Any = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    fields = {name: getattr(value, name, None) for name in names}
    # A link to a parent would drag the whole path along.
    return {name: field for name, field in fields.items() if type(field) is not type(value)}


encode = json.JSONEncoder(default=as_plain, separators=(",", ":")).encode


def size(value: Any) -> object:
    lengths = [len(value)] if hasattr(type(value), "__len__") else []
    while isinstance(value, list) and value and isinstance(value[0], (list, str)):
        value = value[0]
        lengths += [len(value)] if isinstance(value, list) or len(value) > 1 else []
    return {"#": lengths}


def change(variable: int, value: object) -> str:
    text = str(value) if type(value) is int else ""
    if not text and variable not in too_large:
        try:
            text = encode(value)
        except (TypeError, ValueError, RecursionError):
            text = encode(size(value))
        if len(text) > MAX_VALUE:
            too_large.add(variable)
    if type(value) is not int and variable in too_large:
        text = encode(size(value))
    if latest.get(variable) == text:
        return ""
    latest[variable] = text
    return f"\t{variable} {text}"


def write(event: str) -> None:
    global events_left
    events_left -= 1
    os.write(FILE, f"{event}\n".encode())


def at(site: int, variables: tuple[tuple[int, str], ...]) -> bool:
    if events_left > 0:
        caller = sys._getframe(1)
        own, outer, names = caller.f_locals, caller.f_globals, caller.f_code.co_varnames
        event = str(site)
        for variable, name in variables:
            is_own = name in own or name in names
            event += change(variable, own.get(name) if is_own else outer.get(name))
        write(event)
    return True


def outcome(site: int, value: T) -> T:
    if events_left > 0:
        write(f"{site}+" if value else str(site))
    return value


def put(site: int, variable: int, value: T) -> T:
    if events_left > 0:
        write(f"{site}{change(variable, value)}")
    return value


def frame(function: Callable[..., T]) -> Callable[..., T]:
    @functools.wraps(function)
    def traced(*arguments: object, **keywords: object) -> T:
        try:
            return function(*arguments, **keywords)
        finally:
            if events_left > 0:
                os.write(FILE, b"-\n")

    return traced
