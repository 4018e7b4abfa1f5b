"""Asks a computer player for a move. It needs only a view, so the rules can leave memory."""

from __future__ import annotations

from engine.dice import Dice
from engine.errors import DataError
from engine.hunt import opponents
from engine.language import say
from ui.hunt.duel import TAKE_BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.hunt.view import View
    from ui.app import App


def think(app: App, level: str, view: View, moves: list[int], seed: int) -> None:
    duel = app.session.duel
    level = level if level in opponents.LEVELS else "normal"
    try:
        move = (duel.bot or opponents.load(level))(view, moves, Dice(seed))
    except DataError as error:  # a student's bot failed; the game can still be finished
        duel.bot = None
        app.notices.append(say("hunt.bot_failed", cause=error))
        move = opponents.load(level)(view, moves, Dice(seed))
    duel.decide(move)


def suggest(app: App) -> None:
    """Against Easy, the cursor starts on a sensible move."""
    duel = app.session.duel
    moves = [move for move in duel.moves if move != TAKE_BACK]
    duel.suggested = opponents.load("normal")(duel.view, moves, Dice(duel.view.turns))
    duel.go_on()
