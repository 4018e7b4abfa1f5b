"""Reads the picture packs that the build made. docs/formats.md gives their layout."""

from __future__ import annotations

import struct
import zlib
from binascii import crc32
from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_STRIP = 512  # pixels: a picture is read in strips of whole rows, each at most this size
PACK_NUMBERS = 1024  # a picture's number is its place in its pack, plus this for each pack before
_REMEMBERED = 24  # pictures whose entries are kept
_SLACK = 4  # pixels by which packing can make a noisy strip longer
_INDEXED = 0x8000  # in place of `rows`: a palette, and then half a byte for each pixel
_PALETTE_SIZE = 32
_ENTRY = "<3HI"
_ENTRY_SIZE = 10

# `rows` is how many are packed together, or 0 if none are. `source` is the pack's file, and
# `offset` the place in it. A picture at offset 0 is in no pack, and its source reads its own rows.
Picture = namedtuple("Picture", ("width", "height", "rows", "offset", "source"))


class Pictures:
    """The common pack, and beside it the pack of the game being played."""

    def __init__(self) -> None:
        self.buffer = memoryview(bytearray(2 * (_STRIP + _SLACK))).cast("H")
        self.packs: list[tuple] = []
        self.stand_in: Callable | None = None  # bmp.py's, if there are files for it to draw
        self._open("common")
        self.use("")

    def _open(self, name: str) -> None:
        file = open("art/%s.pak" % name, "rb")
        count = struct.unpack("<H", file.read(2))[0]
        self.packs.append((file, file.read(4 * count)))  # the CRC-32 of each name

    def use(self, game: str) -> None:
        if len(self.packs) > 1:
            self.packs.pop()[0].close()
        self.forget()
        self.replaced: dict[int, Picture] = {}  # what `find` gives for those files
        try:
            if game:
                self._open(game)
        except OSError:
            pass  # a game need not have pictures of its own

    def forget(self) -> None:
        self.found: dict[str | int, Picture] = {}
        self.unpacked: dict[tuple, tuple] = {}  # the strip that the next band may want again
        self.repeats: list = []  # pictures that come again lower down, and so keep every strip

    def number(self, name: str) -> int:
        """A small number that `find` takes in place of the name, or -1 if there is no picture."""
        number = self.built(name)
        return self.stand_in(self, name, number) if self.stand_in else number

    def built(self, name: str) -> int:
        wanted = struct.pack("<I", crc32(name.encode()))
        for pack in range(len(self.packs) - 1, -1, -1):
            at = self.packs[pack][1].find(wanted)
            if at % 4 == 0:  # -1, for not found, fails this too
                return pack * PACK_NUMBERS + at // 4
        return -1

    def find(self, name: str | int) -> Picture | None:
        picture = self.found.get(name)
        if picture is None:
            number = name if isinstance(name, int) else self.number(name)
            if number < 0 or number in self.replaced:
                return self.replaced.get(number)
            file, keys = self.packs[number // PACK_NUMBERS]
            file.seek(2 + len(keys) + number % PACK_NUMBERS * _ENTRY_SIZE)
            width, height, rows, offset = struct.unpack(_ENTRY, file.read(_ENTRY_SIZE))
            if len(self.found) >= _REMEMBERED:
                self.found.clear()
            picture = self.found[name] = Picture(width, height, rows, offset, file)
        return picture

    def __getitem__(self, name: str | int) -> Picture:
        picture = self.find(name)
        if picture is None:
            raise KeyError("no picture called %s" % name)
        return picture

    def from_row(self, picture: Picture, row: int, count: int = _STRIP) -> memoryview:
        """The pixels from that row on. Fewer or more rows may come than the `count` wanted."""
        width, height, rows, offset, source = picture
        if not rows:
            source.seek(offset + 2 * row * width)
            source.readinto(self.buffer)
            return self.buffer
        if rows == _INDEXED:  # slower than zlib, but it needs no large gap in the heap
            source.seek(offset)
            palette, pixels, at = struct.unpack("<16H", source.read(_PALETTE_SIZE)), self.buffer, 0
            source.seek(offset + _PALETTE_SIZE + row * width // 2)
            for pair in source.read(min(_STRIP // width, height - row, count) * width // 2):
                pixels[at] = palette[pair >> 4]
                pixels[at + 1] = palette[pair & 15]
                at += 2
            return pixels[:at]
        if not offset:
            return source.read_row(row, self.buffer)
        key = (picture, row // rows) if picture in self.repeats else picture
        first, pixels = self.unpacked.get(key) or (-1, self.buffer)
        if first != row - row % rows:
            first, pixels = row - row % rows, self.buffer  # so that the last one can be freed
            self.unpacked.pop(key, None)
            pixels = self._unpack(picture, first, key)
        return pixels[(row - first) * width :]

    def _unpack(self, picture: Picture, first: int, key: tuple) -> memoryview:
        """The strip that starts with the row `first`."""
        width, height, rows, offset, file = picture
        file.seek(offset + first // rows * 2)
        file.readinto(self.buffer[:1])
        start = offset + self.buffer[0]
        # zlib starts with as much room as its input takes, so pad that to the full size.
        count = width * min(rows, height - first) + _SLACK
        padded = self.buffer[:count] if count <= len(self.buffer) else bytearray(2 * count)
        file.seek(start)
        file.readinto(padded)
        while True:
            try:
                pixels = memoryview(zlib.decompress(padded, -11)).cast("H")
                self.unpacked[key] = first, pixels
                return pixels
            except MemoryError:
                if not self.unpacked:
                    break
                self.unpacked.clear()
        from ui.drawing.inflate import inflate

        file.seek(start)
        inflate(file, self.buffer.cast("B"))
        return self.buffer[: count - _SLACK]
