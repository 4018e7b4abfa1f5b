"""A drive's files as a FAT volume, made by FatFs, the library that the firmware uses too."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from struct import unpack_from

from fatfs import Partition, RamDisk
from fatfs.wrapper import FatFSException

from pocketshark.errors import UserError

FAT_SECTOR = 512
LABEL = b"CIRCUITPY  "
# The firmware's own format adds these, which keep macOS and Linux from littering the drive.
MARKERS = (".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000")
_LABEL_IN_BOOT_SECTOR, _IS_A_LABEL = 43, 0x08


class _Disk(RamDisk):
    used = 0  # up to the end of the last sector that was written

    def write(self, sector: int, count: int, buff: bytes) -> None:
        super().write(sector, count, buff)
        self.used = max(self.used, sector * FAT_SECTOR + count)


class _Volume(Partition):
    def _adjust_path(self, path: str) -> bytes:
        # The wrapper allows only ASCII, although its FatFs is built for this code page.
        return self.pname + path.encode("cp437")


def fat_volume(files: Mapping[str, bytes | None], kib: int) -> bytes:
    """The part of a volume of this size that is in use. None stands for an empty folder."""
    disk = _Disk(bytearray(kib * 1024), sector_size=FAT_SECTOR)
    volume = _Volume(disk)
    volume.mkfs()
    volume.mount()
    folders: set[PurePosixPath] = set()
    try:
        for name, data in files.items():
            path = PurePosixPath(name)
            for folder in [*reversed(path.parents[:-1]), *[path] * (data is None)]:
                if folder not in folders:
                    volume.mkdir(f"/{folder}")
                    folders.add(folder)
            if data is not None:
                with volume.open(f"/{name}", "w") as file:
                    if data and file.write(data) != len(data):
                        raise UserError(f"{name} does not fit on the {kib:,} KiB drive")
    except UnicodeEncodeError as error:
        cause = f"its code page, 437, has no {error.object[error.start]!a}"
        raise UserError(f"{name} cannot go on the drive: {cause}") from error
    except FatFSException as error:
        cause = "the drive is full, or FAT does not allow the name"
        raise UserError(f"{name} cannot go on the drive: {cause}") from error
    finally:
        volume.unmount()
    return bytes(disk.storage[: disk.used])


def circuitpy_volume(files: Mapping[str, bytes], kib: int) -> bytes:
    """The same, with the label and the markers of a drive that the firmware has formatted."""
    # The wrapper cannot set a label, which is an empty file's entry with one more attribute.
    label_as_file = f"{LABEL[:8].decode()}.{LABEL[8:].decode().strip()}"
    empty = dict.fromkeys((label_as_file, *MARKERS), b"")
    volume = bytearray(fat_volume(empty | dict(files), kib))
    reserved, tables, table_size = unpack_from("<HB5xH", volume, 14)
    first_entry = (reserved + tables * table_size) * FAT_SECTOR
    volume[first_entry + len(LABEL)] = _IS_A_LABEL
    volume[_LABEL_IN_BOOT_SECTOR : _LABEL_IN_BOOT_SECTOR + len(LABEL)] = LABEL
    return bytes(volume)
