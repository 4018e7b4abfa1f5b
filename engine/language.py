"""Reads what the device says from seeds/words/, so that no sentence has to stay in memory.

docs/formats.md describes the file.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WORDS = __file__[: __file__.rfind("engine")] + "seeds/words/"
ENGLISH = WORDS + "en.txt"
_LARGEST_KEPT = 1400  # bytes of a section
_PIECE = 256  # bytes of a larger one that are read at a time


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
        name = b"\n" + name
        section = self._section if heading == self._heading else self._read(heading, name)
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

    def _read(self, heading: bytes, name: bytes) -> bytes:
        """A section, or of a large one only the lines that start with `name`."""
        if not self.starts:
            from engine.language_file import find_sections

            find_sections(self)
        at = self.headings.find(b"[" + heading + b"]")
        if at < 0:
            return b""
        number = self.headings.count(b"[", 0, at)
        start, end = self.starts[number], self.starts[number + 1]
        self.forget()
        file = self.file or open(self.path, "rb")
        try:
            if self.irregular or end - start <= _LARGEST_KEPT:
                file.seek(start)
                self._section, self._heading = self._next(file, end - start), heading
                return self._section
            return self._lines_named(file, start, end, name)
        except MemoryError:  # no gap in the heap holds the whole section
            return self._lines_named(file, start, end, name)
        finally:
            if not self.file:
                file.close()

    def _next(self, file: Any, size: int) -> bytes:
        if not self.irregular:
            return file.read(size)
        from engine.language_file import read_irregular

        return read_irregular(file, file.tell(), file.tell() + size)

    def _lines_named(self, file: Any, start: int, end: int, name: bytes) -> bytes:
        file.seek(start)
        found = rest = b""
        while more := self._next(file, max(min(_PIECE, end - file.tell()), 0)):
            piece = rest + more
            last = piece.rfind(b"\n")  # the line after this may go on in the next piece
            if piece.find(name, 0, last) >= 0:
                found += piece[piece.find(name) : last]
            rest = piece[max(last, 0) :]
        return found + rest


phrasebook = Phrasebook(ENGLISH)
books: list[Any] = [phrasebook]  # in the order that they are asked; engine/languages.py adds more


def find(key: str, count: object = None) -> bytes | None:
    """The line as it is typed. For a count of 1 `key.one` comes first, and for 2 `key.2`."""
    for book in books:
        line = count is not None and book.line(key + (".one" if count == 1 else ".%s" % count))
        if line := line or book.line(key):
            return line
    return None


def say(key: str, **gaps: object) -> str:
    """A line with its {gaps} filled."""
    line = find(key, gaps.get("count"))
    if not line:  # the key and the gaps still give a reader the gist
        return " ".join([key] + [str(gaps[name]) for name in sorted(gaps)])
    text = _decoded(line.replace(b"\\n", b"\n"))
    try:
        return text.format(**gaps) if gaps else text
    except (LookupError, ValueError, AttributeError, TypeError, NotImplementedError):
        return text  # a mistyped gap shows as it was typed, and `check` names it


def has_names() -> bool:
    return len(books) > 1 or b"[names]" in books[0].headings


def shown(name: str) -> str:
    """What the screen calls a card, a fate, a rival or an item."""
    line = name and find("names." + name)
    return _decoded(line) if line else name


def _decoded(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeError:
        from engine.encodings import from_windows

        return from_windows(line)


def letter_number(code: int) -> int:
    """A character's place among those beyond ASCII that the fonts know, or -1."""
    if 0x218 <= code <= 0x21B:  # four Romanian letters, which came late to Unicode
        return code - 0x218 + 0x180 - 0xA0
    return code - 0xA0 if 0xA0 <= code < 0x180 else -1
