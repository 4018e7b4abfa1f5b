"""The careful player. It wastes nothing and always answers, but does not plan or count cards."""

from __future__ import annotations

from engine.hunt import cards as c
from engine.hunt import rules as r

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.dice import Dice
    from engine.hunt.game import View

_SURPLUS = 10  # how gladly it parts with a third card of one type
_FIRST_OF_ALL = 100  # an urge above any other, for a card that uses up no search or strike


def choose(view: View, moves: list[int], dice: Dice) -> int:
    if len(moves) == 1:
        return moves[0]
    if view.turns > r.PATIENCE and view.phase == r.DISCARDING and not dice.below(4):
        return moves[dice.below(len(moves))]
    judge = urge if view.phase == r.PLAYING else spare
    best, most = c.END, 0
    for move in moves:
        if move:
            score = judge(view, move)
            if view.cards.has_verbs:
                score = _with_verbs(view, move, score)
            if score > most:
                best, most = move, score
    return best


def _with_verbs(view: View, move: int, score: int) -> int:
    from engine.hunt.verbs import worth

    cards, card = view.cards, move & c.CARD
    if move & c.DISCARD:
        return score and max(score - 3 * bool(cards.verbs[card]), 1)
    gain = worth(view, move)
    if view.phase == r.PLAYING and cards.types[card] == c.SPECIAL and not cards.stops[card]:
        return _FIRST_OF_ALL + gain if gain > 0 else 0
    return max(score + gain, 1) if score or gain > 1 and not view.trades else 0


def spare(view: View, move: int) -> int:
    """How gladly it parts with a card, as a discard or as an answer."""
    cards = view.cards
    card = move & c.CARD
    kind, stops = cards.types[card], cards.stops[card]
    needs = c.AFLOAT if kind == c.SINK or stops == 1 << c.SINK else cards.needs[card]
    if needs == (c.SUNK if view.hull else c.AFLOAT):
        return 30  # dead
    if stops >> c.WEAPON & 1 or cards.rider_bit[card] and cards.effects[card] != c.STAYS:
        return 1  # Dive, Poison and the tank
    held = 0
    for other in view.hand:
        held += cards.types[other] == kind
    if held >= 3:
        held += 2
    elif kind in (c.EQUIPMENT, c.SPECIAL):
        held = 3
    return 2 * held + (needs == c.ATTACKED)


def urge(view: View, move: int) -> int:
    """How much it wants to make a play of its own turn; 0 is not at all."""
    cards = view.cards
    card = move & c.CARD
    kind = cards.types[card]
    if move & c.DISCARD:  # with a strike in hand, it trades only what it has no use for
        score = spare(view, move)
        return 0 if score < _SURPLUS and r.can_aim(view) and can_follow(view) else score
    if kind == c.FIND or kind == c.HUNT:
        if view.rules[r.HUNTERS_DRAW + view.seat] >= r.REFILL and spare(view, move) > 2:
            return _SURPLUS - 1 if can_follow(view) else 1  # it has another, and will draw more
        return can_follow(view) and (1 if cards.stops[card] else 2)
    if kind != c.WEAPON:
        return 3 if kind == c.SINK else 4
    # A weapon that is only sometimes allowed goes while it can.
    score = 4 if cards.needs[card] else 3
    for each in cards.in_move(move):
        score += 2 * cards.damage[each] + (0, 2, 50)[cards.effects[each]]
    return score


def can_follow(view: View) -> bool:
    """Whether the hand holds a strike that a Find or Hunt card would allow."""
    held = 0
    for card in view.hand:
        if not r.unmet_need(view, card):
            held |= 1 << view.cards.types[card]
    attack, bite = held >> c.ATTACK & 1, held >> c.BITE & 1
    if view.seat == c.HUNTERS:
        return bool(held >> c.WEAPON & 1)
    return bool(held >> c.SINK & 1 or attack and bite) if view.hull else bool(attack or bite)
