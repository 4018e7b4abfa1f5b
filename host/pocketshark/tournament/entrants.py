"""Finds the bots in a folder of bots, in a student's folder, or in a folder of such folders."""

from pathlib import Path

from engine.errors import DataError
from pocketshark.errors import UserError, warn
from pocketshark.listing import child, entries
from pocketshark.program_files import is_python
from pocketshark.stray_programs import has_the_wrong_ending

MOST_BOTS = 75  # each has a process, and macOS allows a command 256 open files


def _bots_in(folder: Path, doubts: list[DataError]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for name, path in entries(folder, doubts).items():
        if is_python(name) and path.is_file():
            found[path.stem] = path
        elif ".py." in name or (path.is_file() and has_the_wrong_ending(path)):
            cause = "this does not play: save it as plain text, with a name that ends in .py"
            doubts.append(DataError(str(path), 0, cause))
    return found


def find_bots(folder: Path) -> dict[str, Path]:
    """By name: the file's stem, after its student's folder if there are several."""
    if not folder.is_dir():
        cause = "this is a file" if folder.exists() else "there is no such folder"
        raise UserError(f"{folder}: {cause}; name the folder that holds the bots")
    doubts: list[DataError] = []
    bots = _bots_in(folder, doubts)
    if (own_bots := child(folder, "bots")).is_dir():
        cause = f"this does not play: move it into {own_bots}"
        doubts += [DataError(str(path), 0, cause) for name, path in bots.items() if name != "code"]
        bots = _bots_in(own_bots, doubts)
    for inner in entries(folder).values():
        own = _bots_in(child(inner, "bots"), doubts)
        bots |= {f"{inner.name}/{stem}": path for stem, path in own.items()}
    if not 2 <= len(bots) <= MOST_BOTS:
        raise UserError(
            f"{folder}: a tournament needs 2 to {MOST_BOTS} bots, each a .py file, "
            f"and this has {len(bots)}"
        )
    for doubt in doubts:
        warn(doubt)
    return bots
