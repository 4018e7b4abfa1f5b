"""All that the screens know of the game in progress. flow.py fills it in."""

from __future__ import annotations

from engine.hunt import cards as c

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.hunt.opponents import Choose
    from engine.hunt.view import View
    from ui.app import App

# What an act shows.
HIT, HOLE, TAKE, SINKING, BLOCK, VICTORY, DEFEAT, SEARCH, CHASE, VERB = range(10)
# What a screen can tell flow.py, besides a move.
TAKE_BACK = c.DISCARD
THINK, TAKE_DEVICE, GO_ON = range(-3, 0)
NO_MOVE = -1


class Duel:
    view: View  # of whoever holds the device
    public: View  # with no hand, and no lined-up plays
    # When the player has a decision to make:
    moves: list[int]
    lined_up: list[int]
    reasons: bytes  # why each card of the hand cannot be played
    too_many: int  # cards still to be discarded
    suggested: int  # by a hint, by the first game or against Easy; or NO_MOVE
    cursor: int  # where it is in the hand, or -1 if it has not been moved
    step: int  # of the first game, from 1; or 0 in any other

    def __init__(self, app: App, viewer: int, solo: bool) -> None:
        self.app = app
        self.viewer = viewer
        self.solo = solo
        self.covered = not solo
        self.recap_due = True
        self.bot: Choose | None = None  # a student's, for as long as it works
        self.coming: list[tuple] = []  # scenes still to be shown, each with its arguments
        self.missed: list[tuple] = []  # acts that were shown only to the other player
        self.seen = 0  # how many cards of the other hand were known at the last decision
        self.kept = [b"", b""]  # what each hand held after its last move; any other card is new

    def decide(self, move: int) -> None:
        self.app.go("turn", move)

    def go_on(self) -> None:
        self.app.go(*self.coming.pop(0))
