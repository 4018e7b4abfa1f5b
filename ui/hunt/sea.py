"""The sea with the boat, its crew and the shark, the three counters, and signs."""

from __future__ import annotations

from ui.drawing import colours
from ui.drawing.band import draw_rect
from ui.drawing.canvas import CENTRE, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.drawing.band import Band
    from ui.drawing.canvas import Canvas
    from ui.hunt.board import Board

HIDDEN, FOUND, HUNTING, AWAY = range(4)  # the shark's moods
_ICONS = ("icon-hull", "icon-crew", "icon-life")
_BARS = (colours.GOLD, colours.GREEN, colours.CORAL)
_BOAT = 124  # the length of a tall screen's boat, which the sizes here are for
_MOST_SHOWN = 5  # sailors, cracks and strikes


def draw_sea(
    board: Board, painter: Callable, *facts: object, counters: bytes = b"", mood: int = -1
) -> None:
    """`painter` is `paint_sea` or one that calls it. The rest is as things stand, unless given."""
    canvas, public, rival = board.app.canvas, board.duel.public, board.app.session.rival
    counters = counters or bytes((public.hull, public.crew, public.life))
    full = public.rules[-len(counters) :]
    box = draw_counters(canvas, board.words_top, counters, full)
    if mood < 0:
        found = public.found or public.lines or public.attacked
        mood = HUNTING if public.turn and public.found else int(bool(found))
    sky, storm, sea = board.app.session.scenery
    sky = storm if mood == HUNTING else rival.sky if rival else sky
    badge = rival and (rival.side, rival.picture)
    state = (counters[0], full[0], counters[1], mood, bool(public.lines), badge, sea)
    canvas.paint(box, sky, painter, state, *facts)


def draw_counters(canvas: Canvas, bottom: int, counters: bytes, full: bytes) -> tuple:
    """Gives the box that is left for the sea."""
    width = canvas.width
    if canvas.tall:
        canvas.paint((0, 0, width, 18), colours.NAVY, _paint_counters, counters, full)
        return 0, 18, width, bottom - 18
    left = canvas.size("icon-life")[0] + canvas.font.capital + 2
    right = left + canvas.font.capital - 1
    canvas.paint((0, 0, left, bottom), colours.NAVY, _paint_numbers, 0, counters[:2])
    canvas.paint((width - right, 0, right, bottom), colours.NAVY, _paint_numbers, 2, counters[2:])
    return left, 0, width - left - right, bottom


def _paint_counters(canvas: Canvas, values: bytes, maximum: bytes) -> None:
    """A bar across a tall screen: hull, crew and life, each as a number and a row of blocks."""
    x = 3
    for at in range(3):
        big = at == 2
        room = (canvas.w - 110) // 20 * (5 + 5 * big)
        canvas.picture(_ICONS[at], x, 2)
        canvas.text(b"%d" % values[at], x + 21 + 4 * big, 2, colours.WHITE, CENTRE)
        x += 28 + 7 * big
        canvas.custom(x, 4, room, 10, _draw_blocks, (values[at], maximum[at], _BARS[at]))
        x += room + 7


def _draw_blocks(band: Band, left: int, top: int, right: int, bottom: int, how: tuple) -> None:
    value, full, colour = how
    for block in range(full):
        pitch = (right - left) // full
        x = left + block * pitch
        draw_rect(band, x, top, x + pitch - 1, bottom, colour if block < value else colours.SEA)


def _paint_numbers(canvas: Canvas, first: int, values: bytes) -> None:
    """A short screen has room only for numbers, beside the sea."""
    pitch = canvas.h // len(values)
    for at, value in enumerate(values):
        y = at * pitch + pitch // 2
        canvas.picture(_ICONS[first + at], 1, y, down=CENTRE)
        canvas.text(
            b"%d" % value, canvas.w - 1, y - canvas.font.rows // 2 + 1, _BARS[first + at], RIGHT
        )


def paint_sea(
    canvas: Canvas, state: tuple, card: int = -1, pose: tuple = (0, 0, "shark", 0)
) -> tuple:
    """Gives the scale in 124ths, and where the bow, the water and the shark's nose are.

    `state` is the hull and its full size, the crew, the shark's mood, whether it is on a line, a
    rival's side and picture, and the sea's colour. `pose` moves the shark across and down, picks
    its face, and sinks the boat. `card` is a picture to hold up.
    """
    hull, full, crew, mood, hooked, rival, sea = state
    across, down, face, sunk = pose
    length = canvas.size("stern")[0] * 2

    def px(size: int) -> int:
        return size * length // _BOAT

    water, stern = min(px(52), canvas.h * 5 // 8), (canvas.w - px(236)) // 3 + 1
    bow, cracks = stern + px(104), _MOST_SHOWN * (full - hull) // max(full, 1)
    deck = water - px(16 - cracks - sunk)
    x = stern + px((142, 138, 128, 0)[mood] + across)
    y = min(water - px(16 if mood else 13), canvas.h - px(48)) + px(down)
    canvas.picture("cloud", bow + px(40), 3)
    if hull or sunk:
        for number in range(min(crew, _MOST_SHOWN)):
            canvas.picture("crew-%d" % number, stern + px(36 + 16 * number), deck + 1, down=RIGHT)
        canvas.picture("cabin", stern, deck, down=RIGHT)
        canvas.picture("stern", stern, deck)
        canvas.picture("bow", stern + length // 2 + px(sunk // 4), deck + px(sunk // 2))
        for number in range(cracks):
            canvas.picture("crack", stern + px(92 - 19 * number), deck + px(3))
    else:
        canvas.picture("wreck", stern - 4, water + 3, down=RIGHT)
    canvas.rect(0, water + 2, canvas.w, canvas.h, sea)
    canvas.border("swell" if mood == HUNTING else "waves", water + 2)
    for number in range(0 if hull or sunk else min(crew, _MOST_SHOWN)):
        below = px(number % 2 * 9 - 6)
        canvas.picture("swimmer-%d" % number, stern + px(26 + 19 * number), water + below)
    if hooked:
        canvas.line(bow, water - px(14), x + px(42), y + px(18), colours.GOLD)
    if FOUND <= mood <= HUNTING:
        canvas.picture(face, x + px(42), y + px(50), RIGHT, RIGHT)
        canvas.picture("tail", x + px(42), y + px(50), down=RIGHT)
    elif mood == HIDDEN:
        canvas.picture("shadow", x, y + px(50), down=RIGHT)
    if rival and rival[1] >= 0:  # on the shark's head, or over the cabin
        at = (x + px(26), y + px(21)) if rival[0] else (stern + px(20), water - px(26))
        canvas.picture(rival[1], at[0], max(at[1], canvas.size(rival[1])[1]), CENTRE, RIGHT)
    if card >= 0:
        side = canvas.size(card)[0] + 4
        canvas.box(bow + px(24), 2, side, side, colours.PAPER)
        canvas.picture(card, bow + px(24) + 2, 4)
    return length, bow, water, x, y + px(28)


def paint_signs(
    canvas: Canvas, state: tuple, card: int, signs: tuple, strikes: int = 0, danger: bytes = b""
) -> None:
    """The sea with the strikes left, and signs. Each is a small picture, or "", and a text."""
    paint_sea(canvas, state, card)
    font, icon = canvas.font, canvas.size("icon-strike")[0] + 1
    high, left = max(font.rows, icon) + 1, 1
    if danger and not canvas.tall:
        # A sign would hide the rival, so each blow stands beside the counter that it will hit.
        signs = ()
        for at, count in enumerate(danger):
            if count:
                text = "-%d" % count
                width = font.measure(text) + 6
                # Hull and crew are at the left, one over the other. Life is halfway down the right.
                x = canvas.w - width - 1 if at == 2 else 1
                y = canvas.h * (1, 3, 2)[at] // 4 - high // 2
                canvas.box(x, y, width, high, colours.CORAL)
                canvas.text(text, x + 3, y + 1 + (high - font.rows) // 2)
                left += width + 1 if at == 1 else 0  # the strikes move over for the crew's
    if strikes:
        strikes = min(strikes, _MOST_SHOWN)
        canvas.box(left, canvas.h - icon - 2, icon * strikes + 3, icon + 2, colours.NAVY)
        for at in range(strikes):
            canvas.picture("icon-strike", left + 2 + icon * at, canvas.h - icon - 1)
    if signs:
        width = (
            sum([font.measure(text) + canvas.size(picture)[0] + 5 for picture, text in signs]) + 2
        )
        x, y, rival = canvas.w - width - 1, 1, state[5]
        if not canvas.tall and (card >= 0 or rival and rival[0]):  # a place or a shark is there
            x, y = 1, canvas.h - high
        canvas.box(x, y, width, high, colours.NAVY)
        for picture, text in signs:
            x += 3
            if picture:
                canvas.picture(picture, x, y + high // 2, down=CENTRE)
                x += canvas.size(picture)[0] + 1
            x += 1 + canvas.text(text, x, y + 1 + (high - font.rows) // 2, colours.WHITE)
