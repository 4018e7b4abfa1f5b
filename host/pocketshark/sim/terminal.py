"""terminalio.FONT, and the console as the firmware shows it on an idle display."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from pocketshark.sim.bitmaps import Bitmap
from pocketshark.sim.scene import Group

WIDTH, HEIGHT = 6, 12
FIRST, LAST = 0x20, 0x7E


@cache
def glyph_strip() -> Bitmap:
    """The firmware's font, Terminus, side by side in one bitmap."""
    from pocketshark.art.fonts import terminus

    rows = np.stack([terminus()[code] for code in range(FIRST, LAST + 1)], axis=1)
    dots = np.unpackbits(rows[..., None], axis=2, count=WIDTH).reshape(HEIGHT, -1)
    strip = Bitmap(dots.shape[1], HEIGHT, 2)
    strip.paint(0, 0, strip.width, HEIGHT, dots)
    return strip


class Glyph(NamedTuple):
    bitmap: Bitmap
    tile_index: int
    width: int = WIDTH
    height: int = HEIGHT
    dx: int = 0
    dy: int = 0
    shift_x: int = WIDTH
    shift_y: int = 0


class BuiltinFont:
    @property
    def bitmap(self) -> Bitmap:
        return glyph_strip()

    def get_bounding_box(self) -> tuple[int, int]:
        return WIDTH, HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph | None:
        return Glyph(self.bitmap, codepoint - FIRST) if FIRST <= codepoint <= LAST else None


class Terminal(Group):
    """The last lines printed. The firmware adds a logo and a status bar above them."""

    def __init__(self, text: Callable[[], str]) -> None:
        super().__init__()
        self._text = text

    def draw(self, frame: np.ndarray, left: int, top: int, scale: int) -> None:
        rows, columns = frame.shape[0] // HEIGHT, frame.shape[1] // WIDTH
        lines = [
            line[at : at + columns]
            for line in self._text()[-rows * columns :].splitlines()
            for at in range(0, len(line) or 1, columns)
        ]
        for row, line in enumerate(lines[-rows:]):
            codes = np.array([ord(c) - FIRST if FIRST <= ord(c) <= LAST else 0 for c in line], int)
            strip = glyph_strip()
            glyphs = strip.region(0, 0, strip.width, HEIGHT).reshape(HEIGHT, -1, WIDTH)
            ink = glyphs[:, codes].reshape(HEIGHT, len(line) * WIDTH)
            frame[row * HEIGHT : (row + 1) * HEIGHT, : ink.shape[1]] = ink * np.uint16(0xFFFF)
