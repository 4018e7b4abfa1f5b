"""Where the pointing hand goes when it is pushed."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_FAR = 1000  # more than the square of any distance on the map


def pushed(places: Sequence[int], start: int, width: int, across: int, down: int) -> int:
    """The nearest place that lies more that way than aside, or `start` if there is none.

    A place is `row * width + column`, and one of `across` and `down` is 1 or -1. Up and down go
    to a place on the diagonal only for want of another: were it nearest both ways, it could hide
    a third for good.
    """
    best, least = start, 2 * _FAR
    for place in places:
        x, y = place % width - start % width, place // width - start // width
        along, aside = x * across + y * down, abs(y if across else x)
        far = x * x + y * y + (_FAR if down and along == aside else 0)
        if 0 < along >= aside and far < least:
            best, least = place, far
    return best


def stepped(places: Sequence[int], start: int, step: int) -> int:
    """For boards with no up and down: along the row, and from its end on to the next row."""
    ahead = [place for place in places if (place - start) * step > 0] or places
    return min(ahead) if step > 0 else max(ahead)
