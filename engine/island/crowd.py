"""What a searcher sees on a tile: its items, among decoys that change with each card."""

from __future__ import annotations

from engine.island.board import SIDE, WIDTH, corner
from engine.island.moves import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.island.state import View

TWIN, BARE = range(254, 256)  # in place of an item: the card's own in other colours, and nothing
_DOORS = (2, 10, 14, 22)  # the middle of each edge is a path, and is kept clear for buttons
_THINGS = (11, 13, 16, 19)  # on a tile, by keenness
_HELPED_THINGS = (9, 9, 10, 11)


def things_on(view: View, slot: int, alike: Sequence[int]) -> bytes:
    """The thing in each of the tile's 25 cells. `alike` are items that look like the card's."""
    things, first = bytearray([BARE] * (SIDE * SIDE)), corner(slot)
    items = 0
    for item in range(len(view.spots)):  # `enumerate` would leave litter just before a drawing
        cell = view.spots[item] - first
        if 0 <= cell < SIDE * WIDTH and cell % WIDTH < SIDE:
            things[cell // WIDTH * SIDE + cell % WIDTH] = item
            items += 1
    free = [at for at in range(SIDE * SIDE) if things[at] == BARE and at not in _DOORS]
    # In buzz-in all look at the same tile, so it suits whoever finds least.
    seats = range(len(view.crew)) if view.buzz else (view.seat,)
    keenness = min([view.keenness[seat] for seat in seats if view.crew[seat] == PERSON] or [0])
    helped = view.helped if view.buzz else view.helped >> view.seat & 1
    dice = view.luck(0, 1, 1 << 16 | view.round << 4 | slot)
    other = (view.card + 1 + dice.below(len(view.spots) - 1)) % len(view.spots)
    # A few kinds, each several times: a picture takes the board long to unpack, and little to copy.
    kinds, start = 1 + (keenness + 1) // 2, dice.below(len(alike))
    decoys = [alike[(start + kind) % len(alike)] for kind in range(kinds)] + [other]
    twin = not helped and dice.below(3) < keenness and slot != view.first_slot
    for number in range((_HELPED_THINGS if helped else _THINGS)[keenness] - items):
        thing = TWIN if twin and not number else decoys[number % len(decoys)]
        things[free.pop(dice.below(len(free)))] = thing
    return bytes(things)
