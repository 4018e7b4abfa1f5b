"""A beginner. It knows what the cards are for, but is eager and forgetful."""

from __future__ import annotations

from engine.hunt import cards as c
from engine.hunt import normal
from engine.hunt import rules as r

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.dice import Dice
    from engine.hunt.game import View


def choose(view: View, moves: list[int], dice: Dice) -> int:
    if view.phase == r.PLAYING:
        moves = [move for move in moves if move < c.DISCARD]  # it never thinks of trading
    careful = normal.choose(view, moves, dice)
    if dice.below(2):
        return careful
    types = view.cards.types
    if view.phase == r.DISCARDING:
        # Throws away an answer or a rider, since it cannot be played by itself.
        idle = [move for move in moves if types[move & c.CARD] in (c.EQUIPMENT, c.SPECIAL)]
        return (idle or moves)[0]
    if view.phase >= r.ANSWERING:
        return c.END if dice.below(2) else careful  # overlooks its answer
    if careful == c.END:
        return moves[-1]  # searches with nothing to follow
    for move in moves:
        if types[move & c.CARD] == c.SINK:
            return move  # goes for the boat when it could have had a sailor
    return careful & c.CARD  # forgets what could ride on the weapon
