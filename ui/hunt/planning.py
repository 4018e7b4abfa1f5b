"""The gate's other half: takes the player's view, and says which screens follow the acts."""

from __future__ import annotations

from engine.hunt import rules as r
from engine.hunt.view import PLAYED
from ui.hunt import duel as d
from ui.hunt.session import DUEL, FIRST_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.hunt.table import Table
    from ui.app import App
    from ui.hunt.session import Hunt


def plan(app: App) -> None:
    session = app.session
    table, duel = session.game, session.duel
    duel.view, duel.public = table.view(duel.viewer), table.onlookers_view()
    if table.winners:
        duel.coming.append(("tale",))
    elif table.seat != duel.viewer or duel.covered:
        duel.coming.append(("waiting",) if duel.solo else ("cover", table.seat))
    else:
        news, view = _take_news(table, duel), duel.view
        if news and not session.script:
            duel.coming.append(("recap", news))
        if len(view.seen) > duel.seen:
            duel.coming.append(("seen",))
        duel.seen = len(view.seen)
        _offer_moves(session)
        if table.opponent == "easy" and session.mode == DUEL:
            duel.coming.append(("suggest",))
        duel.coming.append(("hand",))
    duel.go_on()


def _offer_moves(session: Hunt) -> None:
    table, duel, view = session.game, session.duel, session.duel.view
    duel.moves, duel.lined_up, duel.cursor = table.moves(), table.lined_up(), -1
    duel.reasons = bytes([r.refusal(view, view.hand, card) for card in view.hand])
    duel.too_many = len(view.hand) - r.HAND_LIMIT if view.phase == r.DISCARDING else 0
    duel.suggested, duel.step = d.NO_MOVE, 0
    if session.mode == FIRST_GAME:
        duel.step = table.decisions + 1
        duel.suggested = session.script[table.decisions]
        duel.moves = [duel.suggested]


def _take_news(table: Table, duel: d.Duel) -> list:
    """The events for a recap, if one is due."""
    if not duel.recap_due or duel.solo and duel.public.turn != duel.viewer:
        return []
    duel.recap_due = False
    news = table.news[duel.viewer]
    if duel.public.phase >= r.ANSWERING and news and news[-1][0] == PLAYED:
        return news[:-1]  # that play gets a screen to itself
    return news
