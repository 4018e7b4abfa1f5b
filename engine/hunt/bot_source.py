"""Runs a student's bot or game in as little memory as it can, and places its faults."""

from __future__ import annotations

import sys

from engine.errors import DataError
from engine.text import read_lines


def survey(path: str) -> tuple[int, bool]:
    """The line of the file's `choose`, and whether the firmware can import it as it is."""
    start = 0
    for number, text in read_lines(path):
        if text.startswith("def choose("):
            start = number
    return start, sys.implementation.name == "circuitpython" and _can_be_imported(path)


def run_file(path: str, surveyed: tuple = ()) -> tuple[dict, int]:
    """What the file defines, and the line of its `choose`, for faults that have no line."""
    start, importable = surveyed or survey(path)
    if importable:
        folder, name = path.split(".")[0].split("/")
        module = folder + "." + name
        __import__(module)  # this reads a letter at a time, so the text is never in memory
        delattr(sys.modules[folder], name)
        return sys.modules.pop(module).__dict__, start
    names: dict = {"__name__": "bot"}
    exec(compile(_without_comments(path), path, "exec"), names)
    return names, start


def blame(path: str, line: int, error: BaseException) -> DataError:
    """Names the file's last line in the traceback, which the board offers only as text."""
    import traceback

    for text in "".join(traceback.format_exception(error)).split("\n"):
        _, found, rest = text.partition('File "%s", line ' % path)
        if found:
            line = int(rest.split(",")[0])
    cause = error.args[0] if isinstance(error, SyntaxError) and error.args else error
    return DataError(path, line, "%s: %s" % (type(error).__name__, str(cause).split("\n")[0][:120]))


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
