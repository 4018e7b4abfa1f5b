"""The work on a language's file that is done once, or only for a file saved in an unusual way."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from engine.language import Phrasebook

_CHUNK = 512
_LONGEST_HEADING = 48  # bytes
_UTF8_MARK = b"\xef\xbb\xbf"


def find_sections(book: Phrasebook) -> None:
    """Fills in the book's `headings` and `starts`. A missing file has none."""
    size = 0
    try:
        with open(book.path, "rb") as file:
            chunk = file.read(_CHUNK)
            unit = 2 if b"\0" in chunk else 1  # bytes a letter
            book.irregular = unit == 2 or b"\n" not in chunk
            while chunk:
                at = chunk.find(b"[")
                while at >= 0:
                    _note_heading(book, file, (size + at) // unit * unit, unit)
                    at = chunk.find(b"[", at + 1)
                size += len(chunk)
                file.seek(size)
                chunk = file.read(_CHUNK)
    except OSError:
        book.headings, book.starts = b"", []
    book.starts.append(size)


def _note_heading(book: Phrasebook, file: BinaryIO, at: int, unit: int) -> None:
    start = at - unit if at > len(_UTF8_MARK) else 0
    if book.irregular:
        text = read_irregular(file, start, at + _LONGEST_HEADING)
    else:
        file.seek(start)
        text = file.read(_LONGEST_HEADING)
    before, _, rest = text.partition(b"[")
    name, closed, _ = rest.partition(b"]")
    starts_line = before == b"\n" or not start and not before.replace(_UTF8_MARK, b"").strip()
    if closed and starts_line and b"[" not in name:
        book.headings += b"[" + name.strip().lower() + b"]"
        book.starts.append(at)


def read_irregular(file: BinaryIO, start: int, end: int) -> bytes:
    """A stretch of the file, as UTF-8 with the usual line ends."""
    file.seek(0)
    opening = file.read(4)
    if b"\0" in opening or opening[:2] in (b"\xff\xfe", b"\xfe\xff"):
        from engine.encodings import reader

        read = reader(file, opening, "")
        file.seek(start)
        data = read(2 * (end - start))
    else:
        file.seek(start)
        data = file.read(end - start)
    return data.replace(b"\r", b"\n")
