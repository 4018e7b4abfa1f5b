"""A tile close up, with all that lies on it. A twin is the card's item in other colours."""

from __future__ import annotations

from array import array

from bitmaptools import arrayblit

from engine.island.board import SIDE
from engine.island.crowd import BARE, TWIN, things_on
from engine.island.moves import PASS, POINT, make
from engine.language import shown
from ui.drawing import colours
from ui.drawing.band import draw_picture
from ui.drawing.canvas import CENTRE
from ui.drawing.pictures import Picture
from ui.island.panel import Seeking, paint_item
from ui.island.props import BAD, GOOD, GROUND_COLOURS, HOOT, TRAIL, keycap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.drawing.band import Band
    from ui.drawing.canvas import Canvas
    from ui.drawing.pictures import Pictures

GLANCE_MS = 450  # a look, when no person is looking
NORTH, WEST, _MIDDLE, EAST, SOUTH = 2, 10, 12, 14, 22  # cells of a tile
_WIDEST = 30  # an item's own picture; an edited list may name any other
_CLEARLY = 10  # of 31: red and blue must differ by this much, in an eighth of the picture


class Looking(Seeking):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shown = -1  # the slot that `things` and `rows` describe
        self.pointer = -1  # the cell of the tile that the hand is on
        self.stamp = ""
        self.coached = False  # a first search, in which the item is lit up
        self.twin: dict[int, int] | None = None  # its colours
        # The build puts pictures that look alike next to each other.
        wanted, numbers = self.card[0], self.session.pictures
        near = [item for item in range(len(numbers)) if 0 < abs(numbers[item] - wanted) < 3]
        self.alike = near or [self.view.card - 1 if self.view.card else 1]

    def arrows(self) -> tuple[str, str]:
        """The labels of the buttons to draw at the tile's left and right."""
        return "", ""

    def signs(self) -> tuple[tuple[int, str, bool], ...]:
        """(cell, button's label, whether a finger is on it). With no label, it is the owl."""
        return ()

    def has_owl(self) -> bool:
        return False

    def lay_out(self) -> None:
        """`rows` hold each cell's picture or None, and (picture, colours) for a twin."""
        session, card, packs = self.session, self.card[0], self.app.canvas.pictures
        self.things, self.shown = things_on(self.view, self.slot, self.alike), self.slot
        cells: list = [None] * len(self.things)
        self.unbuilt: tuple = ()  # the cell and name of each thing that has no picture
        packs.repeats = []
        for at in range(len(cells)):
            thing = self.things[at]
            if thing == TWIN:
                if self.twin is None:
                    self.twin = _swapped_colours(packs, card)
                if self.twin:
                    cells[at] = (packs[card], self.twin)
                    continue
                thing = self.alike[0]
            if thing != BARE:
                picture = packs.find(session.pictures[thing])
                if not picture:
                    self.unbuilt += ((at, shown(session.island.names[thing])),)
                elif picture in cells and picture not in packs.repeats:
                    packs.repeats.append(picture)
                cells[at] = picture
        self.rows = tuple([tuple(cells[at : at + SIDE]) for at in range(0, SIDE * SIDE, SIDE)])

    def settle(self, move: int) -> None:
        """Plays the search's move and shows how it went. A helped player gets no red cross."""
        self.session.play(move)
        if move == make(POINT, self.view.card):
            self.stamp, tune = "yes", GOOD
            self.session.announce("find", self.seat)
            self.app.loader.expect("walk")  # not sooner, as unpacking a tile needs the room
        elif self.helped:
            self.stamp, tune = "owl", HOOT
        else:
            self.stamp, tune = "flag" if move == PASS else "no", BAD
        self.app.sound.play(tune)
        self.run(self.linger(1100))

    def draw(self, canvas: Canvas) -> None:
        if self.shown != self.slot:
            self.lay_out()
        board = self.view.board
        ground = GROUND_COLOURS[self.session.island.grounds[board.order[self.slot]]]
        is_lit = self.coached or self.has_owl()
        lit = self.things.find(bytes((self.view.card,))) if is_lit else -1
        tile = (self.rows, self.unbuilt, lit, self.arrows())
        # A first search has one hand, on the button to press.
        stamp = "" if self.coached and self.stamp == "hand" else self.stamp
        facts = (tile, self.pointer, stamp, self.signs())
        canvas.paint(self.draw_panel(canvas), ground, _paint_tile, *facts)
        canvas.flush()  # before the hints' litter has broken up the gaps that unpacking needs


def _middle(canvas: Canvas, at: int) -> tuple[int, int]:
    width, height = canvas.w // SIDE, canvas.h // SIDE
    return at % SIDE * width + width // 2, at // SIDE * height + height // 2


def _draw_things(band: Band, left: int, top: int, right: int, bottom: int, row: tuple) -> None:
    """A whole row is one item of the canvas, as an item for each thing would crowd the heap."""
    pitch = (right - left) // len(row)
    for cell in row:
        if cell and band.left < left + pitch and left < band.right:
            picture = cell if isinstance(cell, Picture) else cell[0]
            width, height = picture.width, picture.height
            x, y = left + (pitch - width) // 2, (top + bottom - height) // 2
            if picture is not cell:
                _draw_twin(band, x, y, picture, cell[1])
            elif band.left < x + width and x < band.right:
                draw_picture(band, x, y, x + width, y + height, picture)
        left += pitch


def _paint_things(canvas: Canvas, rows: tuple, unbuilt: tuple, only: int = -1) -> None:
    width, height = canvas.w // SIDE, canvas.h // SIDE
    for number, row in enumerate(rows):
        if only < 0:
            canvas.custom(0, number * height, SIDE * width, height, _draw_things, row)
        elif only // SIDE == number:
            margin = max(width - height, 0) // 2
            x, thing = only % SIDE * width + margin, (row[only % SIDE],)
            canvas.custom(x, number * height, width - 2 * margin, height, _draw_things, thing)
    for at, name in unbuilt:
        if only in (-1, at):
            paint_item(canvas, -1, name, *_middle(canvas, at))


def _paint_ground(canvas: Canvas, rows: tuple, unbuilt: tuple, lit: int, arrows: tuple) -> None:
    width, height, at = canvas.w // SIDE, canvas.h // SIDE, max(lit, 0)
    (x, y), half = _middle(canvas, _MIDDLE), height // 5
    canvas.rect(0, y - half, canvas.w, 2 * half, TRAIL)  # the ways to the next tiles
    canvas.rect(x - half, 0, 2 * half, canvas.h, TRAIL)
    # Listed even when nothing is lit, so that the things keep their places in the list.
    canvas.rect(at % SIDE * width, at // SIDE * height, width * (lit >= 0), height, colours.GOLD)
    _paint_things(canvas, rows, unbuilt)
    keycap(canvas, arrows[0], *_middle(canvas, WEST))
    keycap(canvas, arrows[1], *_middle(canvas, EAST))


def _paint_plate(canvas: Canvas, x: int, y: int, side: int) -> None:
    x, y = max(0, min(x - side // 2, canvas.w - side)), max(0, min(y - side // 2, canvas.h - side))
    canvas.rect(x, y, side, side, colours.NAVY)
    canvas.rect(x + 2, y + 2, side - 4, side - 4, colours.WHITE)


def _paint_tile(canvas: Canvas, tile: tuple, pointer: int, stamp: str, signs: tuple) -> None:
    canvas.backdrop(_paint_ground, *tile)
    x, y = _middle(canvas, pointer if pointer >= 0 else SOUTH if stamp == "hand" else _MIDDLE)
    if pointer >= 0:
        _paint_plate(canvas, x, y, canvas.h // SIDE + (2 if canvas.tall else 4))
        _paint_things(canvas, tile[0], tile[1], pointer)
    if stamp:
        wide, high = canvas.size(stamp)
        if pointer >= 0:
            x, y = min(x + wide * 2 // 3, canvas.w - wide // 2 - 1), y + high // 3
        elif stamp not in ("hand", "owl"):
            _paint_plate(canvas, x, y, wide + 16)
        canvas.picture(stamp, x, min(y, canvas.h - high // 2 - 1), CENTRE, CENTRE)
    for at, label, finger in signs:
        x, y = _middle(canvas, at)
        if label and at in (WEST, EAST):  # the button is there already
            canvas.picture("hand", x + 2, y + canvas.font.height // 2, CENTRE)
        elif label:
            keycap(canvas, label, x, y, finger)
        else:  # next to the thing, and in no box, which would mean "chosen"
            beside = at + 1 if at % SIDE < SIDE - 1 else at - 1
            if beside in (NORTH, WEST, EAST, SOUTH):  # where buttons are shown
                beside = at + SIDE if at < SIDE else at - SIDE
            canvas.picture("owl", *(_middle(canvas, beside) + (CENTRE, CENTRE)))


def _swapped_colours(pictures: Pictures, number: int) -> dict[int, int]:
    """Red and blue change places. There is no twin if it would be unfairly like the item."""
    picture = pictures.find(number)  # a BMP on the drive, at offset 0, may have too many colours
    if not (picture and picture.offset and picture.width <= _WIDEST):
        return {}
    swaps, clearly, changed = {}, {}, 0
    for row in range(picture.height):
        pixels = pictures.from_row(picture, row)[: picture.width]
        for colour in set(pixels):
            if colour not in swaps:
                red, blue = colour >> 3 & 31, colour >> 8 & 31  # its two bytes are swapped
                swaps[colour] = colour & 0xE007 | blue << 3 | red << 8
                clearly[colour] = abs(red - blue) >= _CLEARLY
        changed += sum(map(clearly.__getitem__, pixels))
    return swaps if 8 * changed >= picture.width * picture.height else {}


def _draw_twin(band: Band, left: int, top: int, picture: Picture, swaps: dict[int, int]) -> None:
    width = picture.width
    for row in range(max(-top, 0), min(picture.height, band.height - top)):
        swapped = array("H", map(swaps.__getitem__, band.pictures.from_row(picture, row)[:width]))
        arrayblit(band.bitmap, swapped, left, top + row, left + width, top + row + 1, 0)
