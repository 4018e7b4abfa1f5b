"""What the island's screens share: the view, the strip and drawn buttons."""

from __future__ import annotations

from engine.island.moves import PERSON, REFEREE, SHOOTING
from hardware.buttons import CHOOSE
from ui import colours
from ui.canvas import CENTRE
from ui.font import ARROWS
from ui.lights import meter
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ui.app import App
    from ui.canvas import Canvas
    from ui.island.session import IslandSession

PLAYER_COLOURS = (0x56B4E9, 0xF0E442, 0x0072B2, 0xD55E00)
SAND = colours.rgb(0xFFE3A0)
GROUND_COLOURS = tuple(map(colours.rgb, (0x9FD67A, 0x7CC46C, 0xEBD68C, 0xBCCDA8, 0x93D6AE)))
PIRATES = ("pirate-0", "pirate-1", "pirate-2", "pirate-3")  # pictures, by colour
PAWNS = ("pawn-0", "pawn-1", "pawn-2", "pawn-3")
GEMS = ("gem-0", "gem-1", "gem-2", "gem-3")
GOOD = (784, 80, 988, 80, 1319, 160)
BAD = (330, 140, 247, 260)


class Stage(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.session: IslandSession = app.session
        session = self.session
        self.seat, self.view = (
            session.seat,
            session.view,
        )  # it stands until a show has told the news
        self.glow()
        self.person = self.seat == REFEREE or self.view.crew[self.seat] == PERSON
        self.colour = 0 if self.seat == REFEREE else self.view.colours[self.seat]

    def glow(self) -> None:
        """The strip is dim in the colour of whose turn it is, with a bright pixel for each gem."""
        view, count = self.view, self.app.lights.count
        if self.seat == REFEREE:
            playing = [c for seat, c in enumerate(view.colours) if not view.out >> seat & 1]
            glow = [PLAYER_COLOURS[playing[at * len(playing) // count]] for at in range(count)]
        else:
            colour = PLAYER_COLOURS[view.colours[self.seat]]
            gems = (view.aboard if view.phase >= SHOOTING else view.gems)[self.seat]
            glow = [lit or colour >> 3 & 0x1F1F1F for lit in meter(gems, 15, count, colour)]
        self.app.lights.show(glow)

    def linger(self, milliseconds: int) -> Iterator[int]:
        """The end of a script: keeps the picture up, then goes on to the next decision."""
        if milliseconds:
            yield milliseconds
        self.session.go_on()

    def key(self, role: int = CHOOSE) -> str:
        """The label to draw beside whatever this button would do now."""
        return "" if self.busy else self.app.handheld.buttons.label(role)


def keycap(canvas: Canvas, label: str, x: int, y: int, finger: bool = False) -> None:
    """A button as the hints show it, centred on x, y, and perhaps a finger pressing it."""
    if label:
        label, font = ARROWS.get(label, label), canvas.font
        height = font.height + 2
        width = max(font.measure(label) + 7, height)
        canvas.box(x - width // 2 - 1, y - height // 2 - 1, width + 2, height + 2, colours.NAVY)
        canvas.rect(x - width // 2 + 1, y - height // 2 + 1, width - 2, height - 2, colours.GOLD)
        canvas.text(label, x + 1, y - font.rows // 2 + 1, colours.INK, CENTRE)
        if finger:
            canvas.picture("hand", x + width // 2 - 4, y - 1)
