"""Lets a zip, such as the studio exports, stand for the student's folder that it holds."""

import atexit
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from pocketshark.errors import UserError
from pocketshark.listing import entries
from pocketshark.paths import is_litter
from pocketshark.program_files import CODE_FOLDERS

MOST_MEGABYTES, MOST_FILES = 100, 2000
# The ways in which zipfile reports damage, a password or a method that it lacks.
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def unpacked(file: Path) -> Path:
    """A folder that lasts as long as the command. It has the zip's name, for messages."""
    scratch = tempfile.mkdtemp(prefix="pocketshark-")
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    folder = Path(scratch, file.name)
    folder.mkdir()
    try:
        with zipfile.ZipFile(file) as archive:
            members = [each for each in archive.infolist() if not is_litter(Path(each.filename))]
            size = sum(each.file_size for each in members)
            if len(members) > MOST_FILES or size > MOST_MEGABYTES * 1024 * 1024:
                most = f"{MOST_MEGABYTES} MB and {MOST_FILES} files"
                raise UserError(f"{file}: a zip may hold at most {most}")
            archive.extractall(folder, members)  # which keeps every name inside the folder
    except UNREADABLE as error:
        raise UserError(f"{file}: this zip cannot be unpacked ({error})") from error
    return _inside_any_wrapper(folder)


def _inside_any_wrapper(folder: Path) -> Path:
    """Zipping a folder puts it inside the zip, under its own name."""
    found = entries(folder)
    wrapped = len(found) == 1 and not found.keys() & {"seeds", *CODE_FOLDERS}
    return next((path for path in found.values() if wrapped and path.is_dir()), folder)
