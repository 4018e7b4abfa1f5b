"""Says what has happened."""

from __future__ import annotations

from engine.hunt import cards as c
from engine.hunt.view import ACTED, STOPPED
from engine.language import say
from ui.hunt.words import say_for


def turn_of(side: int) -> str:
    return say("story.sharks_turn" if side else "story.hunters_turn")


def happened(cards: c.Cards, event: tuple[int, int, int], rival: str = "") -> str:
    """A STOPPED, HARMED or ACTED event, as a sentence. A twist goes by the `rival`'s name."""
    kind, card, detail = event
    if kind >= ACTED:
        side = card in cards.of_side[c.SHARK] if card else cards.twist_side
        key = "done." + cards.verbs_of(card)[kind - ACTED][0]
        return say_for(side, key, card=cards.shown[card] or rival, count=detail)
    if kind == STOPPED:
        return say("story.stopped", answer=cards.shown[card], card=cards.shown[detail])
    if cards.types[card] == c.WEAPON:
        return say("story.lost_life", count=detail)
    if cards.types[card] == c.SINK:
        return say("story.lost_hull", count=detail)
    return say("story.lost_crew", count=detail, fate=cards.fates[card])
