"""Deals the cards that a seat cannot see, to make a whole game out of its view."""

import random
from collections import Counter

from engine.dice import MAX_SEED
from engine.hunt import cards as c
from engine.hunt.game import Game, View

PUBLIC = (
    "hull", "crew", "life", "turn", "turns", "seat", "phase", "searched", "found", "strikes",
    "attacked", "pending", "threat", "answer", "again", "trades", "skipping",
)  # fmt: skip


class Guesser:
    """`view` belongs to the seat that is to decide."""

    def __init__(self, view: View) -> None:
        self.view = view
        game = self.known = Game(view.cards, view.rules)
        for name in PUBLIC:
            setattr(game, name, getattr(view, name))
        game.lines = list(view.lines)
        game.discards = [list(pile) for pile in view.discards]
        game.hands = [[], []]
        game.hands[view.seat] = list(view.hand)
        game.seen[view.seat] = list(view.seen)
        seen = Counter(view.hand + view.seen + view.lines + view.discards[0] + view.discards[1])
        for side in (c.HUNTERS, c.SHARK):
            game.decks[side] = list((Counter(view.cards.deck(side)) - seen).elements())

    def guess(self, chance: random.Random) -> Game:
        game = self.known.copy()
        game.dice.state = chance.randrange(1, MAX_SEED // 2)
        for deck in game.decks:
            chance.shuffle(deck)
        other = 1 - game.seat
        unseen = range(self.view.other_hand_size - len(self.view.seen))
        game.hands[other] = sorted([*self.view.seen, *(game.decks[other].pop() for _ in unseen)])
        return game
