"""Treasure Island as the app sees it, and which scene each phase of a game gets."""

from __future__ import annotations

from array import array

from engine.language import say
from engine.words import Words
from ui.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from engine.island.game import Game
    from ui.app import App
    from ui.menu import Row
    from ui.pages import Page


class IslandSession(Session):
    files = ("seeds/items.csv",)
    slot = 2
    rules = "engine.island.game"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        from engine.island.files import load_island

        self.island = load_island("seeds")
        self.fingerprint = self.island.fingerprint
        self.at_sea = False
        self.seat = 0  # that is to decide
        self.view: Any = None  # and what it may know
        # The number of each item's picture is kept in place of its name.
        number, names = self.app.canvas.pictures.number, self.island.pictures
        self.pictures = array("h", [number(names[item]) for item in range(len(names))])
        self.island.pictures = Words()

    def settle(self) -> None:
        self.island.names.gather()
        self.island.tile_names.gather()

    def look(self) -> None:
        self.seat = self.game.seat
        self.view = self.game.view(self.seat)

    def go_on(self) -> None:
        """Goes to the next decision's scene, which then has no need of the rules to start."""
        self.look()
        search = "buzz" if self.game.buzz else "search"
        self.app.go((search, search, "walk", "walk", "shot", "count")[self.game.phase])

    def tidy_up(self) -> None:
        self.at_sea, self.view = False, None

    def blank(self) -> Game:
        from engine.island.game import Game

        return Game(self.island)

    def pause_rows(self, paused: str) -> list[Row]:
        from ui.island.aids import rows

        return rows(self.app)

    def help(self) -> Sequence[Page]:
        from ui.island.help import PAGES

        return [(say(title), pictures, say(text)) for title, pictures, text in PAGES]

    def score(self) -> str:
        get = self.app.preferences.get
        return say("island.score", people=get("i.people"), computer=get("i.pirates"))

    def record(self, game: Game, moves: list[int]) -> Iterable[str]:
        from engine.island.record import lines

        return lines(game, moves)


def go_on(app: App) -> None:
    app.session.go_on()
