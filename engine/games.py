"""Which games there are: each folder of ui/ that holds a scenes module, and each file in games/."""

from __future__ import annotations

import os
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.journal import Journal

DRIVE = __file__[: __file__.rfind("engine")]


def games_on(drive: str) -> list[str]:
    """Their names, in order. `drive` is "" or ends with a slash."""
    folders = [name for name in _listing(drive + "ui") if _has_scenes(drive + "ui/", name)]
    return sorted(folders) + files_on(drive)


def files_on(drive: str) -> list[str]:
    """The one-file games, in small letters: the drive and settings.toml both ignore case."""
    files = [file.lower() for file in _listing(drive + "games")]
    names = [file[:-3] for file in files if file.endswith(".py") and file[0] not in "._~"]
    return sorted([name for name in names if not _has_scenes(drive + "ui/", name)])


def looks_of(path: str) -> tuple[str, str]:
    """A file's TITLE and PICTURE, read without running it. Either may be ""."""
    from engine.errors import DataError
    from engine.text import read_lines

    found = {}
    try:
        for _, line in read_lines(path):
            name, _, text = line.partition("=")
            name, text = name.rstrip(), text.strip()
            if name in ("TITLE", "PICTURE") and text[:1] in ("'", '"'):
                found[name] = text[1:].partition(text[0])[0]
            if len(found) == 2:
                break
    except DataError:
        pass  # opening the game says what is wrong
    return found.get("TITLE", ""), found.get("PICTURE", "")


def slot_of(journal: Journal, name: str) -> int:
    """The slot that holds a one-file game's save, or 0. Its fingerprint is that of the name."""
    for slot, (start, _) in journal.blobs.items():
        if int.from_bytes(journal.nvm[start + 1 : start + 5], "little") == crc32(name.encode()):
            return slot
    return 0


def _has_scenes(folder: str, name: str) -> bool:
    files = [] if "." in name else _listing(folder + name)
    return "scenes.mpy" in files or "scenes.py" in files


def _listing(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []
