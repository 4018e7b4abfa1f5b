"""Reads the decks for the screens."""

from __future__ import annotations

from array import array

from engine.hunt import cards as c
from engine.words import Words
from ui.loader import collect_if_tight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App

_MOST_PICTURE_LETTERS = 1500
_ROWS_PER_COLLECTION = 2  # reading makes much litter, which would fill a small heap


def read_decks(app: App) -> tuple[c.Cards, array]:
    """The cards, and the number of each one's picture."""
    from engine.hunt import opponents
    from engine.hunt.deck_file import load_cards

    number, numbers = app.canvas.pictures.number, array("h", [-1])
    has_bots = len(opponents.names()) > len(opponents.LEVELS)
    letters = _MOST_PICTURE_LETTERS if has_bots else 0  # only a bot could want the names

    def note(name: str) -> str:
        nonlocal letters
        numbers.append(number(name))
        if len(numbers) % _ROWS_PER_COLLECTION == 0:
            collect_if_tight()
        letters -= len(name)
        return name if letters >= 0 and numbers[-1] >= 0 else ""

    cards = load_cards("seeds", app.gentle, note, Words)
    if letters < 0:
        cards.pictures = Words([""] * len(numbers))  # type: ignore[assignment]
    for card, kind in enumerate(cards.types):
        if numbers[card] < 0:
            numbers[card] = number("type-" + c.TYPES[kind])
    return cards, numbers


def pack(cards: c.Cards) -> None:
    """Columns that grew a card at a time have spare room, and lie strewn about the heap."""
    for name, column in list(cards.__dict__.items()):
        if isinstance(column, list):
            setattr(cards, name, tuple(column))
        elif isinstance(column, bytearray):
            setattr(cards, name, bytearray(column))
        elif isinstance(column, Words):
            column.gather()
