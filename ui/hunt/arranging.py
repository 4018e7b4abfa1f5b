"""Sets out a puzzle, the first game or a rematch."""

from __future__ import annotations

from engine.errors import IllegalMove
from engine.hunt.dealing import arranged
from engine.hunt.table import BOTH, Table
from ui.hunt.session import PUZZLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App


def _is_won_by(moves: tuple, table: Table) -> bool:
    try:
        for move in moves:
            table.play(move)
    except IllegalMove:
        return False
    return table.winners == (table.human,)


def arrange(app: App, position: tuple, fault: str) -> None:
    """`fault` is the notice to give if the record's own moves do not win."""
    session = app.session
    game = arranged(session.cards, *position)
    if not _is_won_by(session.script, Table(game.copy(), game.turn)):
        app.notices.append(fault)
        session.leave()
        return
    if session.mode == PUZZLE:
        game.seen[game.turn] = game.hands[1 - game.turn][:]
    else:
        app.preferences.set("taught", 1)
    session.in_play = game.cards
    session.start(Table(game, game.turn, "normal"))


def rematch(app: App, swap: bool) -> None:
    table = app.session.game
    human = table.human if table.human == BOTH else table.human ^ swap
    seed = app.new_seed() + table.seed + 1 & 0xFFFFFF  # a new deal, even with a fixed seed
    app.session.game = None
    app.go("deal", table.game.rules, human, table.opponent, seed)
