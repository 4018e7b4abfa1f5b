"""Runs Treasure Island from the first card to the cheers. It alone holds the game.

Each `yield` shows a scene. That gets `session.view`, and makes its move with `session.play`.
"""

from __future__ import annotations

from engine.island.game import Game
from engine.island.moves import DIGGING, PERSON, REFEREE, SEARCH, SHOOTING, WALKING
from ui.island.props import BEST, BEST_VOLLEY, TROPHIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.island.session import IslandSession
    from ui.session import Script


def go_on(app: App, reply: object = None) -> None:
    app.session.follow(_game if isinstance(app.session.game, Game) else _catapult, reply)


def _game(session: IslandSession) -> Script:
    game = session.game
    while game.phase < SHOOTING:
        _next_turn(session)
        if game.phase == WALKING:
            yield ("walk",)
        elif game.phase == DIGGING:
            yield ("dig",)
        elif game.phase == SEARCH and game.crew[game.seat] != PERSON:
            yield ("robot",)
        elif game.phase == SEARCH and (game.buzz or game.spared >> game.seat & 1):
            yield ("search",)  # they have seen the card
        elif game.seat == REFEREE:
            yield ("card_for_all",)
            yield ("tour",)
        else:
            yield ("card",)
            yield ("search",)

    if game.phase == SHOOTING and not any(game.shots):
        yield "help", True
    while game.phase == SHOOTING:
        _next_turn(session)
        yield ("shot" if game.crew[game.seat] == PERSON else "robot_shot",)

    from ui.history import count_wins  # only now, as a search needs the room

    people = [seat for seat, level in enumerate(game.crew) if level == PERSON]
    for seat in people:
        _keep_best(session, seat, BEST)
    trophies = [TROPHIES % game.colours[seat] for seat in game.winners if seat in people]
    count_wins(session, "i.people" if trophies else "i.pirates", *trophies)
    yield from _ending(session)


def _catapult(session: IslandSession) -> Script:
    """The catapult's own game. Only its records are saved, each as it is made."""
    volley = session.game
    while volley.phase == SHOOTING:
        _next_turn(session)
        seat = volley.seat

        def shoot(notches: int, strength: int, aim: int, seat: int = seat) -> None:
            volley.shoot(notches, strength, aim)
            _keep_best(session, seat, BEST_VOLLEY)
            session.app.save_preferences()

        yield "volley", shoot, volley.across_after
    yield from _ending(session)


def _next_turn(session: IslandSession) -> None:
    seat = session.look().seat
    if session.turn < 0:
        session.announce("start", 0)
    if seat not in (session.turn, REFEREE):
        session.announce("turn", seat)
    session.turn = seat


def _keep_best(session: IslandSession, seat: int, kind: str) -> None:
    preferences, score = session.app.preferences, session.game.aboard[seat]
    name = kind % session.game.colours[seat]
    session.records |= (score > preferences.get(name)) << seat
    preferences.set(name, max(score, preferences.get(name)))


def _ending(session: IslandSession) -> Script:
    view, records = session.look(), session.records
    for seat in view.winners:
        session.announce("win", seat)
    yield ("count",)
    session.finish()
    session.app.go("cheers", view, records)
