"""Reads what the device says from seeds/words/, so that no sentence has to stay in memory.

docs/formats.md describes the file.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ENGLISH = __file__[: __file__.rfind("engine")] + "seeds/words/en.txt"


class Phrasebook:
    """One language's file. Only the section that was read last is kept."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.file: Any = None  # whoever asks often may leave the file open here
        self.headings = b""  # "[menu][pause]", in the file's order
        self.starts: list[int] = []  # where each of those starts, and where the file ends
        self.irregular = False  # it is UTF-16, or its lines end as on an old Mac
        self._heading = self._section = b""

    def line(self, key: str) -> bytes | None:
        """The text after `name =` in `[section]`, for the key "section.name"."""
        heading, _, name = key.encode().partition(b".")
        if heading != self._heading:
            self.forget()
            try:
                self._section, self._heading = self._read_section(heading), heading
            except MemoryError:  # no gap in the heap holds the whole section
                self._section = self._read_section(heading, name)
        section, name = self._section, b"\n" + name
        at = section.find(name)
        while at >= 0:
            end = section.find(b"\n", at + 1)
            found, _, text = (section[at:end] if end > 0 else section[at:]).partition(b"=")
            if found.rstrip() == name:
                return text.strip()
            at = section.find(name, at + 1)
        return None

    def forget(self) -> None:
        self._heading = self._section = b""

    def _read_section(self, heading: bytes, name: bytes = b"") -> bytes:
        """All of it, or only the lines that start with `name`."""
        if not self.starts:
            from engine.language_file import find_sections

            find_sections(self)
        at = self.headings.find(b"[" + heading + b"]")
        if at < 0:
            return b""
        number = self.headings.count(b"[", 0, at)
        file = self.file or open(self.path, "rb")
        start, end = self.starts[number], self.starts[number + 1]
        file.seek(start)
        if self.irregular:
            from engine.language_file import read_irregular

            section = read_irregular(file, start, end)
        else:
            section = _lines_named(file, end, name) if name else file.read(end - start)
        if not self.file:
            file.close()
        return section


def _lines_named(file: Any, end: int, name: bytes) -> bytes:
    found = b"\n"
    while file.tell() < end and (line := file.readline()):
        found += line if line.startswith(name) else b""
    return found


phrasebook = Phrasebook(ENGLISH)


def say(key: str, **gaps: object) -> str:
    """A line with its {gaps} filled. Where the gap `count` is 1, the line `key.one` comes first."""
    line = phrasebook.line(key + ".one") if gaps and gaps.get("count") == 1 else None
    line = line or phrasebook.line(key)
    if not line:  # the key and the gaps still give a reader the gist
        return " ".join([key] + [str(gaps[name]) for name in sorted(gaps)])
    if b"\\" in line:
        line = line.replace(b"\\n", b"\n")
    try:
        text = line.decode()
    except UnicodeError:
        text = ""
    if len(text) != len(line):
        from engine.language_file import showable

        text = showable(line)
    try:
        return text.format(**gaps) if gaps else text
    except (LookupError, ValueError, AttributeError, TypeError, NotImplementedError):
        return text  # a mistyped gap shows as it was typed, and `check` names it
