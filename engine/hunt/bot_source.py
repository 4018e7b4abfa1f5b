"""Compiles and runs a student's bot or game in as little memory as it can."""

from __future__ import annotations

import sys

from engine.text import read_lines


def run_file(path: str) -> tuple[dict, int]:
    """What the file defines, and the line of its `choose`, for faults that have no line."""
    start = line_of(path, "def choose(")
    if sys.implementation.name == "circuitpython" and _can_be_imported(path):
        module = path[: -len(".py")].replace("/", ".")
        __import__(module)  # this reads a letter at a time, so the text is never in memory
        folder, name = module.split(".")
        delattr(sys.modules[folder], name)
        return sys.modules.pop(module).__dict__, start
    names: dict = {"__name__": "bot"}
    exec(compile(_without_comments(path), path, "exec"), names)
    return names, start


def line_of(path: str, start: str) -> int:
    """The last of the least indented lines that start like that, or 0."""
    found = [
        (len(text.lstrip()) - len(text), number)
        for number, text in read_lines(path)
        if text.lstrip().startswith(start)
    ]
    return max(found)[1] if found else 0


def _can_be_imported(path: str) -> bool:
    """The firmware takes only UTF-8 with no byte-order mark."""
    if path.rpartition("/")[0] not in ("bots", "games") or path.partition(".")[2] != "py":
        return False
    with open(path, "rb") as file:
        try:
            return not any("\ufeff" in line.decode() or b"\0" in line for line in file)
        except UnicodeError:
            return False


def _without_comments(path: str) -> bytes:
    """Lines that are only a comment are left blank, so the rest keep their numbers."""
    source = bytearray()
    may_be_text = False  # from the first long string on, a # may be part of one
    for _, text in read_lines(path):
        may_be_text = may_be_text or '"""' in text or "'''" in text
        if may_be_text or not text.lstrip().startswith("#"):
            source.extend(text.encode())
        source.extend(b"\n")
    return bytes(source)
