"""Reads a game back from the journal.

Resuming and printing are scenes with no screen, as large decks leave no room beside a menu.
"""

from __future__ import annotations

import struct

from engine.errors import DataError, SaveError
from engine.language import say
from ui.session import HEADER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app import App
    from ui.session import Session


def saved_game(session: Session, game: Any = None) -> tuple[Any, list[int]]:
    """The saved position, in `game` or else in a new one, and the moves made since."""
    blob, moves = session.app.journal.load(session.slot) or (b"", [])
    if len(blob) < struct.calcsize(HEADER):
        raise SaveError(say("save.unreadable"))
    version, fingerprint = struct.unpack_from(HEADER, blob)
    if version > session.version:
        raise SaveError(say("save.newer_game"))
    if fingerprint != session.fingerprint:
        raise SaveError(say("save.other_seeds"))
    game = game or session.blank()
    game.restore(blob[struct.calcsize(HEADER) + len(session.preface) :])
    return game, moves


def resume(app: App, menu: str = "lobby") -> None:
    """Goes back to the scene `menu` if the save cannot be read."""
    session = app.session
    try:
        game, moves = saved_game(session)
        for move in moves:
            game.play(move)
        session.game, session.unsaved, session.resumed = game, False, True
        app.go("play")
        return
    except (SaveError, DataError) as error:
        cause = str(error)
    except MemoryError:  # no fault of the save's
        raise
    except Exception as error:
        print(repr(error))
        cause = say("save.unreadable")
    app.go(menu)
    app.tell(say("lobby.saved_game"), ":warning:", cause)


def _print_moves(session: Session) -> None:
    moves: list[int]
    if session.unsaved:
        game, moves = session.blank(), []
        game.restore(session.game.snapshot())
    else:
        game, moves = saved_game(session)
    for line in session.record(game, moves):
        print(line)


def print_record(app: App) -> None:
    _print_moves(app.session)
    app.go_back()
    app.go_over("pause")
    app.tell(say("pause.printed"), ":scroll:", say("pause.printed_note"))
