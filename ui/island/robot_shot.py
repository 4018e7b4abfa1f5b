"""A robot at the catapult."""

from __future__ import annotations

from engine.island import gunner
from engine.island.moves import parts
from ui.island.shot import AIMING, PULLING, Shot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ui.app import App


def shot(app: App) -> Shot:
    screen = Shot(app)
    screen.run(_take_aim(screen))
    return screen


def _take_aim(screen: Shot) -> Iterator[int]:
    _, aim, strength = parts(gunner.shoot(screen.view))
    yield 300
    for screen.stage, goal in ((AIMING, aim), (PULLING, strength)):  # noqa: B020
        for notch in range(goal % 2, goal + 1, 2):
            screen.swing(notch)
            yield screen.notch_ms
        screen.zone = screen.strengths(aim)
        yield 200
    screen.run(screen.fly())
