"""Reads a stock language that the build has packed. docs/formats.md gives the layout."""

from __future__ import annotations

from binascii import crc32

BUCKETS = 64
PAIRS = 512  # bytes: for each code, the two that it stands for, or zeros if it is itself
_CHECK = 3  # bytes of a key's CRC that tell it from the others in its bucket


def place_of(key: str) -> tuple[int, bytes]:
    """Its bucket, and its check bytes."""
    crc = crc32(key.encode()).to_bytes(4, "little")
    return crc[_CHECK] % BUCKETS, crc[:_CHECK]


class Pack:
    """It answers as a Phrasebook does."""

    def __init__(self, path: str) -> None:
        self.path, self.file = path, open(path, "rb")
        self.pairs = self.file.read(PAIRS)

    def forget(self) -> None:
        """It keeps no lines."""

    def line(self, key: str) -> bytes | None:
        bucket, check = place_of(key)
        file = self.file
        file.seek(PAIRS + 2 * bucket)
        start, end = memoryview(file.read(4)).cast("H")
        file.seek(start)
        lines, at = file.read(end - start), 0
        while at < len(lines):  # each is its check bytes, its length and its codes
            first = at + _CHECK + 1
            last = first + lines[first - 1]
            if lines[at] == check[0] and lines[at : at + _CHECK] == check:
                return self._unpacked(list(lines[first:last]))
            at = last
        return None

    def _unpacked(self, codes: list[int]) -> bytes:
        pairs, text = self.pairs, bytearray()
        codes.reverse()
        while codes:
            code = codes.pop()
            while pairs[2 * code + 1]:
                codes.append(pairs[2 * code + 1])
                code = pairs[2 * code]
            text.append(code)
        return bytes(text)
