"""Reads a game back from the journal."""

from __future__ import annotations

import struct

from engine.errors import DataError, SaveError
from engine.language import say
from ui.session import HEADER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.session import Session


def saved_game(session: Session) -> tuple[Any, list[int]]:
    """The saved position, and the moves made since."""
    blob, moves = session.app.journal.load(session.slot) or (b"", [])
    if len(blob) < struct.calcsize(HEADER):
        raise SaveError(say("save.unreadable"))
    version, fingerprint = struct.unpack_from(HEADER, blob)
    if version > session.version:
        raise SaveError(say("save.newer_game"))
    if fingerprint != session.fingerprint:
        raise SaveError(say("save.other_seeds"))
    game = session.blank()
    game.restore(blob[struct.calcsize(HEADER) + len(session.preface) :])
    return game, moves


def resume(session: Session) -> None:
    try:
        game, moves = saved_game(session)
        for move in moves:
            game.play(move)
        session.game, session.unsaved, session.resumed = game, False, True
        session.app.go("play")
        return
    except (SaveError, DataError) as error:
        cause = str(error)
    except MemoryError:  # no fault of the save's
        raise
    except Exception as error:
        print(repr(error))
        cause = say("save.unreadable")
    session.app.tell(say("lobby.saved_game"), ":warning:", cause)


def print_record(session: Session) -> None:
    moves: list[int]
    if session.unsaved:
        game, moves = session.blank(), []
        game.restore(session.game.snapshot())
    else:
        game, moves = saved_game(session)
    for line in session.record(game, moves):
        print(line)
    session.app.tell(say("pause.printed"), ":scroll:", say("pause.printed_note"))
