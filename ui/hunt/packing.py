"""Packs the cards, once their readers have left memory."""

from __future__ import annotations

from engine.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.hunt.session import Hunt


def settle(app: App, next_scene: tuple) -> None:
    pack(app.session)
    app.go(*next_scene)


def pack(session: Hunt) -> None:
    """Columns that grew a card at a time have spare room, and lie strewn about the heap."""
    session.pictures, session.scenery = session.pictures[:], session.scenery[:]
    cards = session.cards
    for name, column in list(cards.__dict__.items()):
        if isinstance(column, list):
            setattr(cards, name, tuple(column))
        elif isinstance(column, bytearray):
            setattr(cards, name, bytearray(column))
        elif isinstance(column, Words):
            column.gather()
