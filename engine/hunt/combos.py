"""How `hard` plays decks with verbs, which its table of weights knows nothing about."""

from __future__ import annotations

from engine.hunt import cards as c
from engine.hunt import rules as r
from engine.hunt.verbs import worth

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.hunt.game import View

_POINTS = 4  # of the table's score, for each point of a verb's worth
_STRIKE = 10  # the worth of one more damage


def choose_with_verbs(view: View, moves: list[int], scores_of: Callable) -> int:
    """A trick that does any good comes first. Otherwise verbs and damage add to the scores."""
    cards = view.cards
    tricks = [move for move in moves if view.phase == r.PLAYING and _is_a_trick(cards, move)]
    gain, best = max([(worth(view, move), move) for move in tricks] + [(0, c.END)])
    if gain > 0:
        return best
    moves = [move for move in moves if move not in tricks]
    scores = scores_of(view, moves)
    for at, move in enumerate(moves):
        card = move & c.CARD
        gain = worth(view, card if move & c.DISCARD else move)
        gain += _STRIKE * max(cards.damage[card] - 1, 0)
        scores[at] += _POINTS * (-gain if move & c.DISCARD else gain)
    return moves[scores.index(max(scores))]


def _is_a_trick(cards: c.Cards, move: int) -> bool:
    return move < c.FIRST_RIDER and cards.types[move] == c.SPECIAL and not cards.stops[move]
