"""Games that are dealt from other decks than the files' counts give."""

from __future__ import annotations

from engine.hunt import cards as c
from engine.hunt import rules as r
from engine.hunt.game import Game

_PRIME = 33_554_393  # 31 times this is still a small number on the board


def with_decks(cards: c.Cards, dealt: bytes) -> c.Cards:
    """The same cards, for a game whose two decks hold just those that are listed."""
    twin = c.Cards()
    for name, column in cards.__dict__.items():
        setattr(twin, name, column)
    twin.source = cards.fingerprint
    twin.copies, twin.side_stops = bytearray(len(cards.copies)), [0, 0]
    for card in dealt:
        twin.copies[card] += 1
        twin.side_stops[card in cards.of_side[c.SHARK]] |= cards.stops[card]
        twin.fingerprint = (twin.fingerprint * 31 + card) % _PRIME
    return twin


def arranged(cards: c.Cards, rules: bytes, piles: list[list[int]], turn: int, seed: int) -> Game:
    """A game with only the cards in `piles`, both hands and then both decks. Nobody draws."""
    game = Game(with_decks(cards, bytes(sum(piles, []))), rules, seed)
    game.hands = [sorted(pile) for pile in piles[:2]]
    game.decks = [pile[::-1] for pile in piles[2:]]
    game.turn = game.seat = turn
    game.turns = 1 + turn
    game.phase = r.DISCARDING if len(piles[turn]) > r.HAND_LIMIT else r.PLAYING
    return game
