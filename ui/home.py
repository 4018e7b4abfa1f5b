"""The first menu: the games that are on the drive, settings and the workshop."""

from __future__ import annotations

from engine.games import games_on
from engine.journal import SLOTS
from engine.language import say
from hardware.buttons import BACK, CHOOSE, DOWN, PREVIOUS, UP
from ui import colours
from ui.banner import banner_height, draw_banner
from ui.canvas import CENTRE, RIGHT
from ui.controls import STEPS
from ui.screen import Screen
from ui.sound import CLICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.canvas import Canvas

TOOLS = ((":gear:", "settings"), (":hammer_and_wrench:", "workshop"))  # picture and scene
ACROSS = 2
_FIRST_SLOTS = {"hunt": 1 << 1, "island": 1 << 2}  # version 0.1 saved there and left no note


class Home(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        games = games_on("")
        self.games = len(games)
        self.tiles = tuple([("menu-" + name, name) for name in games]) + TOOLS
        self.cursor = 0
        self.saved: tuple = ()  # the games that have one in progress
        for at, name in enumerate(games):
            slots = app.preferences.get("slots." + name) | _FIRST_SLOTS.get(name, 0)
            if any(slots >> slot & 1 for slot in app.journal.blobs):
                self.saved += (name,)
            if slots >> app.preferences.get("last", 0, SLOTS) & 1:
                self.cursor = at
        self.first = max(self.cursor - ACROSS + 1, 0)  # the game at the left, when not all can show
        self.opening = False

    def hints(self) -> tuple[tuple[int, str], ...]:
        return (PREVIOUS, "hint.pick"), (CHOOSE, "hint.open")

    def act(self, button: int) -> None:
        app, name = self.app, self.tiles[self.cursor][1]
        if button == CHOOSE:
            app.sound.play(CLICK)
            if self.cursor < self.games:
                self.opening = True
                self.draw(app.canvas)
                app.canvas.flush()
                app.go("opening", name)
            else:
                app.go_over(name)
        elif button != BACK:
            step = ACROSS if button in (UP, DOWN) else 1
            self.cursor = (self.cursor + step * STEPS[button]) % len(self.tiles)
            if self.cursor < self.games:
                self.first = min(max(self.first, self.cursor - ACROSS + 1), self.cursor)

    def draw(self, canvas: Canvas) -> None:
        top = banner_height(canvas)
        split = canvas.floor - canvas.size(":gear:")[1] - (22 if canvas.tall else 8)
        for first, last, y, bottom in (
            (self.first, min(self.first + ACROSS, self.games), top, split),
            (self.games, len(self.tiles), split, canvas.floor),
        ):
            cursor = self.cursor - first if first <= self.cursor < last else -1
            facts = (
                self.tiles[first:last],
                y == top,
                cursor,
                self.opening and cursor >= 0,
                self.saved,
            )
            canvas.paint((0, y, canvas.width, bottom - y), colours.PAPER, _paint_row, *facts)
        battery = self.app.handheld.battery()
        corner = "" if battery is None else "%d%%" % battery
        if self.games > ACROSS and self.cursor < self.games:
            corner = "%d/%d" % (self.cursor + 1, self.games)
        draw_banner(canvas, say("home.title"), corner)


def _paint_row(
    canvas: Canvas, tiles: tuple, games: bool, cursor: int, opening: bool, saved: tuple
) -> None:
    """Only a tile's name plate lights up, because a large picture is slow to draw again."""
    font, margin = canvas.font, 6 if canvas.tall else 2
    pitch, middle, text = canvas.w // max(len(tiles), 1), canvas.h // 2, 2 * font.height
    for tile, (picture, name) in enumerate(tiles):
        words = say("home.loading" if opening and tile == cursor else name + ".title").split(" ", 1)
        picture = picture if canvas.size(picture)[0] else ":game_die:"
        width, height = canvas.size(picture)
        left, right = tile * pitch + margin, (tile + 1) * pitch - margin
        top, bottom = margin, canvas.h - margin
        if not games:
            x, y = left + 2 + width // 2, middle
        elif canvas.h > height + text + 2 * margin:
            top = bottom - text - margin
            x, y = (left + right) // 2, top // 2 + 1
        else:
            x, y = left + width // 2, middle
            left += width + 2
        face = colours.GOLD if tile == cursor else colours.MIST
        canvas.box(left, top, right - left, bottom - top, face)
        canvas.picture(picture, x, y, CENTRE, CENTRE)
        if name in saved:  # the same sign as on its Continue
            canvas.picture("play", x + width // 2, y + height // 2, RIGHT, RIGHT)
        x = (left + right + (0 if games else width + 2)) // 2
        y = (top + bottom - len(words) * font.height) // 2 + 1
        for line in words:
            canvas.text(font.shorten(line, right - left), x, y, colours.INK, CENTRE)
            y += font.height
