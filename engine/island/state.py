"""What a game of Treasure Island consists of, and how it is saved."""

from __future__ import annotations

from engine.dice import Dice
from engine.errors import SaveError
from engine.island.board import PLACES, Board, Island
from engine.island.moves import OVER
from engine.island.view import View as View
from engine.language import say

_FORMAT = 2  # 1 lacks the end: two bytes of help, then each seat's finds and keenness
_NUMBERS = (
    "phase", "seat", "round", "rounds", "buzz", "revealer", "finder", "out", "slot",
    "ship_side", "ship_across", "ship_z", "pirates_seed",
)  # fmt: skip
_ROWS = (
    "crew", "colours", "pawns", "gems", "shots", "aboard", "aims", "strengths", "marks", "spots",
)  # fmt: skip


class State(View):
    """The view, and what is face down."""

    island: Island
    dice: Dice
    buried: bytearray  # for each hiding place, its gems; 0 is a skull
    cards: bytearray

    def view(self, seat: int) -> View:
        view = View()
        for name in _NUMBERS + ("helped", "spared", "board", "card"):
            setattr(view, name, getattr(self, name))
        for name in _ROWS + ("finds", "keenness"):
            setattr(view, name, getattr(self, name)[:])
        return view

    def snapshot(self) -> bytes:
        blob = bytearray((_FORMAT, len(self.crew)))
        blob.extend(self.dice.state.to_bytes(4, "little"))
        blob.extend(bytes(getattr(self, name) for name in _NUMBERS))
        for name in _ROWS + ("buried", "cards"):
            blob.extend(getattr(self, name))
        blob.extend(self.board.order + bytes((self.helped, self.spared)))
        return bytes(blob + self.finds + self.keenness)

    def restore(self, blob: bytes) -> None:
        items, at = len(self.island.names), 6 + len(_NUMBERS)
        seats = blob[1] if len(blob) > at else 0
        sizes = (seats,) * 8 + (PLACES, items, PLACES, items)
        end = at + sum(sizes) + 9
        if seats and blob[0] == 1:
            blob = bytes((_FORMAT,)) + blob[1:] + bytes(2 + 2 * seats)
        if len(blob) != end + 2 + 2 * seats or blob[0] != _FORMAT or not 2 <= seats <= 4:
            raise SaveError(say("save.other_island"))
        if sorted(blob[end - 9 : end]) != list(range(9)) or blob[6] > OVER or blob[7] > 4:
            raise SaveError(say("save.game_damaged"))
        self.helped, self.spared = blob[end : end + 2]
        self.finds, self.keenness = bytearray(blob[end + 2 : -seats]), bytearray(blob[-seats:])
        self.dice.state = int.from_bytes(blob[2:6], "little")
        for name, value in zip(_NUMBERS, blob[6:at]):
            setattr(self, name, value)
        for name, size in zip(_ROWS + ("buried", "cards"), sizes):
            setattr(self, name, bytearray(blob[at : at + size]))
            at += size
        self.board = Board(self.island, blob[at:end])
        self.card = self.cards[self.round % items]
