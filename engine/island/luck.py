"""The computer pirates' luck. It comes from the view alone, so a restart changes nothing."""

from __future__ import annotations

from engine.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.island.view import View


def luck(view: View, seat: int, topic: int, detail: int) -> Dice:
    """The same dice whenever the same seat meets the same matter in the same game."""
    game = view.pirates_seed << 22 ^ view.spots[0] << 14 ^ view.spots[1] << 6
    return Dice(Dice(game ^ seat << 2 ^ topic).state ^ detail)
