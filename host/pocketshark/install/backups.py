"""Keeps a copy of what is about to be replaced, on the computer: a board is easily wiped."""

import tempfile
import time
from pathlib import Path

from pocketshark import paths
from pocketshark.errors import tell
from pocketshark.install import disk
from pocketshark.install.names import tidied


def back_up(root: Path, names: list[str], origin: str = "") -> None:
    """Into a new folder that is named after the time and the `origin`, or else after `root`."""
    origin = origin or tidied(root.resolve().name)
    backups = paths.data_folder() / "backups"
    backups.mkdir(parents=True, exist_ok=True)
    prefix = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{origin}-"
    folder = Path(tempfile.mkdtemp(dir=backups, prefix=prefix))
    for name in names:
        data = disk.locate(root, name).read_bytes()
        disk.put(folder, name, data)
        disk.read_back(folder, name, data)
    tell(f"Backed up {', '.join(names)} to {folder}")


def write_all(folder: Path, files: dict[str, bytes]) -> None:
    """Backs up first any file that this would change."""
    there = {name: disk.read(folder, name) for name in files}
    changed = [name for name in files if there[name] != files[name]]
    if replaced := [name for name in changed if there[name] is not None]:
        back_up(folder, replaced)
    folder.mkdir(parents=True, exist_ok=True)
    for name in changed:
        disk.put(folder, name, files[name])
        disk.read_back(folder, name, files[name])
