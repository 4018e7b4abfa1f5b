"""A robot's search."""

from __future__ import annotations

from engine.island import lookout
from engine.island.board import SIDE, WIDTH, corner, slot_of
from engine.island.moves import PASS, parts
from ui.island.looking import GLANCE_MS, Looking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ui.app import App

_SHOWN_LOOKS = 4  # nobody wants to watch all of a long search


class RobotSearch(Looking):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.slot = self.view.slot
        self.run(self._search())

    def _search(self) -> Iterator[int]:
        view, move = self.view, lookout.point(self.view)
        looks = 0 if view.buzz else min(lookout.sighting(view, self.seat)[0] + 1, 18)
        for look in range(max(looks - _SHOWN_LOOKS, 0), looks):
            self.slot = lookout.tour(view, look)
            if not self.session.hurried:
                yield GLANCE_MS
        if move != PASS:
            cell = view.spots[parts(move)[1]]
            self.slot, self.stamp = slot_of(cell), "hand"
            cell -= corner(self.slot)
            self.pointer = cell // WIDTH * SIDE + cell % WIDTH
            yield 700
        self.settle(move)
