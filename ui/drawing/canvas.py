"""What screens draw on. It remembers what each zone shows, and redraws only what changed."""

from __future__ import annotations

from collections import namedtuple

from ui.drawing import band
from ui.drawing.colours import INK
from ui.drawing.font import Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from hardware.panel import Panel

LEFT, CENTRE, RIGHT = range(3)
_NEAR = 9  # pixels between changes that are redrawn as one
_MANY_CHANGES = 24
_ASCII = 128

# Each of its items is a left, top, right and bottom, a function of band.py's, and what that draws.
Zone = namedtuple("Zone", ("box", "background", "painter", "facts", "items", "backdrop"))


class Canvas:
    def __init__(self, panel: Panel) -> None:
        self.band = band.Band(panel)
        self.pictures = self.band.pictures
        self.font = Font("art/text.font")
        self.width, self.height = panel.width, panel.height
        self.tall = self.height >= 200
        self.floor = self.height - self.font.height - (5 if self.tall else 3)  # button hints below
        self.w = self.h = 0  # the size of the zone being painted
        self.zones: list[Zone] = []
        self._unsent: list[tuple] = []
        self._items: list[tuple] = []
        self._backdrop: tuple = ()  # of the zone being painted: its painter, facts and items

    @property
    def heading(self) -> Font:
        """A screen that imports it by itself has it loaded ahead."""
        from ui.drawing.heading import HEADING

        return HEADING

    def paint(self, box: tuple, background: int, painter: Callable, *facts: Any) -> None:
        """Shows `painter(canvas, *facts)` in the zone `box`, which is (x, y, width, height).

        A painter uses nothing but its facts, which are immutable, so equal facts need no work.
        It counts x and y from the zone's corner. List things in a steady order: items are
        compared with last time's by position.
        """
        zones, before = self.zones, None
        for at, zone in enumerate(zones):
            if zone.box == box and zone.background == background:
                if zone.painter is painter and zone.facts == facts:
                    return
                before, self._backdrop = zones.pop(at).items, zone.backdrop
                break
        x, y, self.w, self.h = box
        if before is None:
            right, bottom = x + self.w, y + self.h
            for at in range(len(zones) - 1, -1, -1):
                left, top, width, height = zones[at].box
                if top < bottom and top + height > y and left < right and left + width > x:
                    del zones[at]
        items = self._items = []
        painter(self, *facts)
        zone = Zone(box, background, painter, facts, items, self._backdrop)
        zones.append(zone)
        self._backdrop = ()
        changes = [[0, 0, self.w, self.h]] if before is None else _changes(before, items)
        if before is None or self._unsent:  # all listed first, to appear in one sweep
            self._unsent.append((zone, changes))
        else:
            self._send(zone, changes)

    def flush(self) -> None:
        """Shows the zones that are waiting. The app calls this after each drawing."""
        while self._unsent:
            self._send(*self._unsent.pop(0))

    def _send(self, zone: Zone, changes: list[list[int]]) -> None:
        width, height, area = zone.box[2], zone.box[3], 0
        for left, top, right, bottom in changes:
            area += (right - left) * (bottom - top)
        if 3 * area > 2 * width * height and len(changes) > 1:  # one sweep is quicker than pieces
            changes = [[0, 0, width, height]]
        for changed in changes:
            self.band.send(zone.box, zone.background, zone.items, changed)
        self.pictures.unpacked.clear()

    def forget(self) -> None:
        """Frees all that only saves time. The next drawing covers the whole screen."""
        self.zones, self._items, self._unsent, self._backdrop = [], [], [], ()
        self.pictures.forget()

    def backdrop(self, painter: Callable, *facts: Any) -> None:
        """As a painter's first step: lists what seldom changes, or reuses last time's list."""
        if self._backdrop[:2] == (painter, facts):
            self._items.extend(self._backdrop[2])
        else:
            painter(self, *facts)
            self._backdrop = (painter, facts, tuple(self._items))

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._items.append((x, y, x + width, y + height, band.draw_rect, colour))

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """A rounded rectangle, at least 4 pixels each way."""
        self._items.append((x, y, x + width, y + height, band.draw_box, colour))

    def line(self, x0: int, y0: int, x1: int, y1: int, colour: int) -> None:
        edge = (min(x0, x1), min(y0, y1), max(x0, x1) + 1, max(y0, y1) + 1)
        self._items.append(edge + (band.draw_stroke, (colour, (x0 < x1) != (y0 < y1))))

    def picture(
        self, name: str | int, x: int, y: int, across: int = LEFT, down: int = LEFT
    ) -> None:
        """`across` and `down` say which point is at x, y: 0 the start, 1 the middle, 2 the end."""
        picture = self.pictures[name]
        x -= picture.width * across // 2
        y -= picture.height * down // 2
        self._items.append(
            (x, y, x + picture.width, y + picture.height, band.draw_picture, picture)
        )

    def border(self, name: str, bottom: int) -> None:
        """A picture repeated right across the zone."""
        picture = self.pictures[name]
        self._items.append((0, bottom - picture.height, self.w, bottom, band.draw_tiled, picture))

    def custom(self, x: int, y: int, width: int, height: int, draw: Callable, how: Any) -> None:
        """An item with its own function in the form of band.py's, where many would be slow."""
        self._items.append((x, y, x + width, y + height, draw, how))

    def size(self, name: str | int) -> tuple:
        """A picture's width and height, or two zeros if there is none."""
        picture = self.pictures.find(name)
        return (picture.width, picture.height) if picture else (0, 0)

    def text(
        self,
        text: str | bytes,
        x: int,
        y: int,
        colour: int = INK,
        align: int = LEFT,
        font: Font | None = None,
    ) -> int:
        """One line whose top is at y. Returns its width."""
        font = font or self.font
        codes = font.codes(text)
        width = font.measure(codes)
        x -= width * align // 2
        if codes:
            top = y
            if font.headroom and max(codes) >= _ASCII:  # room for an accent over a capital
                y = max(y, font.headroom)
                top = y - font.headroom
            how = (codes, colour, font)
            self._items.append((x, top, x + width, y + font.rows, font.draw, how))
        return width

    def paragraph(
        self, text: str | list, x: int, y: int, most: int, colour: int = INK, align: int = LEFT
    ) -> int:
        """Up to `most` wrapped lines, with a margin of x on both sides. Returns the next y.

        `text` may be what `font.wrap` has given already.
        """
        font, width = self.font, self.w - 2 * x
        lines = text if isinstance(text, list) else font.wrap(text, width)
        if len(lines) > most:
            lines[most - 1 :] = [font.shorten(b" ".join(lines[most - 1 :]), width)]
        for line in lines:
            self.text(line, x + width * align // 2, y, colour, align)
            y += font.height
        return y


def _changes(before: list[tuple], after: list[tuple]) -> list[list[int]]:
    """Rectangles around the items that differ, joined where they nearly touch."""
    differing = before[len(after) :] + after[len(before) :]
    for old, new in zip(before, after):
        if old != new:
            differing.append(new)  # first, so that a cursor shows before its old place is wiped
            differing.append(old)
    joined: list[list[int]] = []
    many = len(differing) > _MANY_CHANGES
    for left, top, right, bottom, _, _ in differing:
        for box in joined:
            beside = left < box[2] + _NEAR and right > box[0] - _NEAR
            if many or beside and top < box[3] + _NEAR and bottom > box[1] - _NEAR:
                # Not `min` and `max`, whose calls take several times as long.
                box[0] = left if left < box[0] else box[0]
                box[1] = top if top < box[1] else box[1]
                box[2] = right if right > box[2] else box[2]
                box[3] = bottom if bottom > box[3] else box[3]
                break
        else:
            joined.append([left, top, right, bottom])
    return joined
