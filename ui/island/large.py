"""Draws a packed picture at twice its size, which takes no more room on the drive."""

from __future__ import annotations

from bitmaptools import arrayblit
from ulab import numpy as np

from ui.canvas import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.band import Band
    from ui.canvas import Canvas


def paint_large(canvas: Canvas, name: str | int, x: int, bottom: int) -> None:
    """Centred on x. An item may name any picture, and one that cannot be doubled stays small."""
    found = canvas.pictures.find(name)
    if found:
        width, height, rows = found[:3]
        if rows and width <= min(x, canvas.w - x):
            canvas.custom(x - width, bottom - 2 * height, 2 * width, 2 * height, _draw, found)
        else:
            canvas.picture(name, x, bottom - height, CENTRE, CENTRE)


def _draw(band: Band, left: int, top: int, right: int, bottom: int, found: tuple) -> None:
    width, height, rows = found[:3]
    pair = memoryview(bytearray(8 * width)).cast("H")  # two rows of the large picture
    numbers: Any = np
    doubled = numbers.frombuffer(pair, dtype=np.uint16)
    even, odd = doubled[0 : 2 * width : 2], doubled[1 : 2 * width : 2]
    for row in range(max(-top, 0) // 2, min(height, (band.height - top + 1) // 2)):
        start, y = row % rows * width, top + 2 * row
        pixels = band.pictures.strip(found, row // rows)[start : start + width]
        even[:] = odd[:] = numbers.frombuffer(pixels, dtype=np.uint16)
        pair[2 * width :][:] = pair[: 2 * width]
        arrayblit(band.bitmap, pair, left, max(y, 0), right, min(y + 2, band.height), 0)
