"""The computer players. Each is `choose(view, moves, dice) -> move` and remembers nothing."""

from __future__ import annotations

from engine.island import moves as m
from engine.island import pirates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from engine.dice import Dice
    from engine.island.view import View

    Choose = Callable[[View, Sequence[int], Dice], int]

LEVELS = m.LEVELS[m.EASY :]


def names() -> list[str]:
    return list(LEVELS)


def load(name: str) -> Choose:
    """A player of this level, for whichever seat is to move."""
    level = m.LEVELS.index(name, m.EASY)

    def choose(view: View, moves: Sequence[int], dice: Dice) -> int:
        if view.seat != m.REFEREE:
            view.crew[view.seat] = level  # the view's own copy
        return pirates.choose(view, moves, dice)

    return choose
