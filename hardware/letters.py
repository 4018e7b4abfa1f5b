"""The firmware's small font, with Europe's accented letters added. `Label` takes it as a font."""

from __future__ import annotations

import zlib

import displayio
import fontio
import terminalio

from engine.language import letter_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WIDTH = 6
_HEIGHT = 12


class AccentedFont:
    def __init__(self) -> None:
        self._plain: Any = terminalio.FONT
        self.bitmap = self._plain.bitmap
        self.get_bounding_box = self._plain.get_bounding_box
        self._made: dict[int, Any] = {}

    def get_glyph(self, code: int) -> Any:
        if letter_number(code) < 0:
            return self._plain.get_glyph(code)
        if code not in self._made:
            try:
                self._made[code] = _glyph(letter_number(code))
            except (OSError, MemoryError):  # the crash screen must still show the rest
                return None
        return self._made[code]


def _glyph(number: int) -> Any:
    with open("art/small.font", "rb") as file:
        rows = zlib.decompress(file.read())[number * _HEIGHT : (number + 1) * _HEIGHT]
    bitmap = displayio.Bitmap(_WIDTH, _HEIGHT, 2)
    for at in range(_WIDTH * _HEIGHT):
        bitmap[at] = rows[at // _WIDTH] >> 7 - at % _WIDTH & 1
    return fontio.Glyph(bitmap, 0, _WIDTH, _HEIGHT, 0, 0, _WIDTH, 0)


FONT = AccentedFont()
