"""Composes a few rows of the screen at a time and sends them straight to the panel.

There is no room for a whole frame, and displayio is several times too slow (docs/figures.md).
Each `draw_` function takes a listed item's corners, with y counted from the top of the band.
"""

from __future__ import annotations

import displayio
from bitmaptools import arrayblit, draw_line, fill_region
from ulab import numpy as np

from ui.drawing.colours import INK
from ui.drawing.pictures import Pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hardware.panel import Panel
    from ui.drawing.pictures import Picture

_BAND_PIXELS = 3840  # at least 2,048, since the journal builds its sector here too
_COPIED_SPAN = 90  # from here up, copying a row is quicker than filling it, litter and all
_PACKING_PIXELS = 64  # packing a row takes about as long as drawing and sending this many more


class Band:
    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.width = panel.width
        self.rows = _BAND_PIXELS // panel.width
        self.bitmap = displayio.Bitmap(self.width, self.rows, 65536)
        self.pictures = Pictures()
        buffer: Any = self.bitmap
        self.flat = memoryview(buffer)
        values = np.frombuffer(buffer, dtype=np.uint16)  # type: ignore[attr-defined]
        self.grid: Any = values.reshape((self.rows, self.width))
        # One number, as an array for ulab, which would take a large int for a float.
        self.shift = memoryview(bytearray(2)).cast("H")
        self.number: Any = np.frombuffer(self.shift, dtype=np.uint16)  # type: ignore[attr-defined]
        self.left = self.right = self.height = 0  # the part of the band that will be sent

    def send(self, box: tuple, background: int, items: list, changed: list[int]) -> None:
        """Redraws `changed` (left, top, right, bottom) of the zone that is at `box`."""
        width, flat = self.width, self.flat
        # Even edges: rows that are not whole words long are packed several times slower.
        left, right = max(changed[0] & -2, 0), min(changed[2] + 1 & -2, box[2])
        top, bottom = max(changed[1], 0), min(changed[3], box[3])
        if left >= right:
            return
        if box[2] == width and right - left > width - _PACKING_PIXELS:
            left, right = 0, width
        inside, lines = [], []
        for item in items:
            x1, y1, x2, y2, draw, _ = item
            if x1 < right and x2 > left and y1 < bottom and y2 > top:
                inside.append(item)
                if draw is draw_text and y2 - y1 <= self.rows:
                    lines.append((y1, y2))
        self.left, self.right = left, right
        span = right - left
        while top < bottom:
            end = top + self.rows
            if end >= bottom:
                end = bottom
            else:
                for first, last in lines:  # ends above a line that the next band can hold whole
                    if top < first < end < last:
                        end = first
            height = self.height = end - top
            self.bitmap.fill(background)
            for x1, y1, x2, y2, draw, how in inside:
                if y1 < end and y2 > top:
                    draw(self, x1, y1 - top, x2, y2 - top, how)
            if span < width:
                to = 0
                for at in range(left, height * width, width):
                    # Into the whole of a short view: the firmware would move all that follows.
                    flat[to : to + span][:] = flat[at : at + span]
                    to += span
            self.panel.send(box[0] + left, box[1] + top, span, height, flat[: span * height])
            top = end


def draw_rect(band: Band, left: int, top: int, right: int, bottom: int, colour: int) -> None:
    if left < band.left:
        left = band.left
    if right > band.right:
        right = band.right
    if top < 0:
        top = 0
    if bottom > band.height:
        bottom = band.height
    span, height = right - left, bottom - top
    if span <= 0 or height <= 0:
        return
    if span == band.right - band.left and height == band.height and span * height > 300:
        band.bitmap.fill(colour)
    elif span < _COPIED_SPAN or height < 3:
        fill_region(band.bitmap, left, top, right, bottom, colour)
    else:
        fill_region(band.bitmap, left, top, right, top + 1, colour)
        flat, width = band.flat, band.width
        first = top * width + left
        row = flat[first : first + span]
        for at in range(first + width, bottom * width, width):
            flat[at : at + span][:] = row


def draw_box(band: Band, left: int, top: int, right: int, bottom: int, colour: int) -> None:
    """A rectangle with rounded corners."""
    draw_rect(band, left, top + 2, right, bottom - 2, colour)
    if top > -2:
        draw_rect(band, left + 2, top, right - 2, top + 1, colour)
        draw_rect(band, left + 1, top + 1, right - 1, top + 2, colour)
    if bottom < band.height + 2:
        draw_rect(band, left + 1, bottom - 2, right - 1, bottom - 1, colour)
        draw_rect(band, left + 2, bottom - 1, right - 2, bottom, colour)


def draw_stroke(band: Band, left: int, top: int, right: int, bottom: int, how: tuple) -> None:
    colour, rising = how
    start, end = (bottom - 1, top) if rising else (top, bottom - 1)
    draw_line(band.bitmap, left, start, right - 1, end, colour)


def draw_text(band: Band, x: int, y: int, right: int, bottom: int, how: tuple) -> None:
    codes, colour, font = how
    bitmap, height, width = band.bitmap, band.height, band.width
    starts, steps, tops, bottoms = font.starts, font.steps, font.tops, font.bottoms
    seek, read, glyph = font.file.seek, font.file.readinto, font.glyph
    if colour != INK:
        part = shift_colours(band, x, y, right, bottom, colour)
    y, left, end, edge = bottom - font.rows, x, x, x
    for code in codes:
        if steps[code]:
            left = x
            x += steps[code]
            end = x - 1
        else:
            left, end = font.place_mark(code, left, end, edge)
        first, last, start = y + tops[code], y + bottoms[code], starts[code]
        if first < 0:
            start -= first * (end - left)
            first = 0
        if last > height:
            last = height
        if first < last and 0 <= left and end <= width:
            seek(start)
            read(glyph)
            arrayblit(bitmap, glyph, left, first, end, last, 0)
    if colour != INK:
        part += band.number


def shift_colours(band: Band, left: int, top: int, right: int, bottom: int, colour: int) -> Any:
    """A glyph can only write INK, so this shifts all colours in a box until `colour` is INK.

    Adding `band.number` to the result shifts them back.
    """
    part = band.grid[max(top, 0) : min(bottom, band.height), max(left, 0) : min(right, band.width)]
    band.shift[0] = (colour - INK) & 0xFFFF
    part -= band.number
    return part


def draw_picture(
    band: Band, left: int, top: int, right: int, bottom: int, picture: Picture
) -> None:
    width, y, last = right - left, top if top > 0 else 0, band.height
    if bottom <= last:
        last = bottom
    while y < last:
        pixels = band.pictures.from_row(picture, y - top, last - y)
        stop = y + len(pixels) // width
        if stop > last:
            stop = last
        if left >= 0 and right <= band.width:
            arrayblit(band.bitmap, pixels, left, y, right, stop, 0)
        else:
            _draw_cropped(band, left, y, right, stop, pixels)
        y = stop
    if bottom == last and picture.rows:
        band.pictures.unpacked.pop(picture, None)


def draw_tiled(band: Band, left: int, top: int, right: int, bottom: int, picture: Picture) -> None:
    """A picture again and again, from the left edge to the right."""
    width = picture.width
    for x in range(band.left - band.left % width, band.right, width):
        draw_picture(band, x, top, x + width, bottom, picture)


def _draw_cropped(band: Band, left: int, top: int, right: int, bottom: int, pixels: Any) -> None:
    """arrayblit cannot crop at the sides, so this goes a row at a time."""
    at, start, end = max(-left, 0), max(left, 0), min(right, band.width)
    for y in range(top, bottom):
        arrayblit(band.bitmap, pixels[at:], start, y, end, y + 1, 0)
        at += right - left
