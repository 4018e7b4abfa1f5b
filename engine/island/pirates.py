"""A computer pirate's move in any phase. It is given a view, so it never knows what is buried.

The screens load only the part that they need: lookout.py, digger.py or gunner.py.
"""

from __future__ import annotations

from engine.island import digger, gunner, lookout
from engine.island.moves import (
    SEARCH,
    SHOOTING,
    WATCH,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.dice import Dice
    from engine.island.view import View


def choose(view: View, moves: Sequence[int] = (), dice: Dice | None = None) -> int:
    """It needs only the view, which holds the seat's level and seeds its luck."""
    if view.phase == WATCH:
        return lookout.first_buzz(view)[1]
    if view.phase == SEARCH:
        return lookout.point(view)
    return gunner.shoot(view) if view.phase == SHOOTING else digger.walk_or_dig(view)
