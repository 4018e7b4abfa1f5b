"""Changing a voyage's deck between fights, and the album of the prizes that have been taken."""

from __future__ import annotations

from engine.hunt import cards as c
from engine.language import say
from hardware.buttons import BACK, PREVIOUS
from ui.hunt.board import ARROW
from ui.hunt.shelf import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.hunt.session import Hunt

_BITS = 30  # of a preference
_MOST_ON_SHOW = 12


def _album_place(cards: c.Cards, card: int) -> tuple[str, int]:
    """The preference that notes a card, and its bit there. They go by its row in its deck."""
    side = int(card in cards.of_side[c.SHARK])
    page, bit = divmod(card - cards.of_side[side][0], _BITS)
    return "album%d%d" % (side, page), 1 << bit


def _is_in_album(session: Hunt, card: int) -> bool:
    name, bit = _album_place(session.cards, card)
    return bool(session.app.preferences.get(name) & bit)


class Prizes(Shelf):
    """Three cards to add, then a way to drop one; or else the deck's cards, to drop one."""

    def __init__(self, app: App, moves: list[int], deck: bytes, dropping: bool = False) -> None:
        self.moves, self.deck, self.dropping = moves, deck, dropping
        drops = [move & c.CARD for move in moves if move & c.DISCARD]
        row = (
            drops if dropping else [move for move in moves if move < c.DISCARD] + [0] * bool(drops)
        )
        heading = say("prizes.drop_one" if dropping else "prizes.add_one")
        super().__init__(app, row, heading, say("prizes.deck", count=len(deck)))
        self.on_show = tuple([self.pictures[card] for card in sorted(set(deck))[-_MOST_ON_SHOW:]])
        bin_tile = (":wastebasket:",) + ARROW[1:]
        self.tiles = tuple([tile if card else bin_tile for card, tile in zip(row, self.tiles)])
        self.way_back = "hint.back" if dropping else "hint.menu"

    @property
    def action(self) -> str:  # type: ignore[override]
        return "hint.add" if self.row[self.cursor] and not self.dropping else "hint.drop"

    def describe(self, card: int) -> tuple[str, str]:
        if not card:
            return say("prizes.drop"), say("prizes.drop_note")
        name, text = super().describe(card)
        count = list(self.deck).count(card)
        return say("prizes.held", card=name, count=count) if count else name, text

    def back(self) -> None:
        if self.dropping:
            self.app.go("prizes", self.moves, self.deck)
        else:
            super().back()

    def choose(self, card: int) -> None:
        app = self.app
        if not card:
            app.go("prizes", self.moves, self.deck, True)
            return
        if not self.dropping:
            name, bit = _album_place(self.cards, card)
            app.preferences.set(name, app.preferences.get(name) | bit)
        app.go("sail", card | c.DISCARD * self.dropping)


class Album(Shelf):
    pausable = False

    def __init__(self, app: App) -> None:
        cards = app.session.cards
        prizes = [card for card in range(1, len(cards.copies)) if not cards.copies[card]] or [0]
        row = [card * _is_in_album(app.session, card) if card else 0 for card in prizes]
        found = say("prizes.found", count=len(row) - row.count(0), all=len(row))
        super().__init__(app, row, say("voyage.album"), found)
        self.on_show = tuple([self.pictures[card] for card in row if card][:_MOST_ON_SHOW])

    def hints(self) -> tuple[tuple[int, str], ...]:
        return (PREVIOUS, "hint.look"), (BACK, "hint.back")

    def describe(self, card: int) -> tuple[str, str]:
        return super().describe(card) if card else (say("prizes.unknown"), say("prizes.how"))

    def back(self) -> None:
        self.app.go("voyages")

    def choose(self, card: int) -> None:
        self.back()
