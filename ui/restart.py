"""Starting another program, or this one again. Only the name of the file to run survives that."""

from __future__ import annotations

import supervisor

import __main__
from engine.games import games_on

_GAME = "./code.py "  # the spaces after this give a game's place in the list
_LONGEST_PATH = 80


def reserve() -> None:
    """The firmware keeps that name outside the heap, which may later have taken all there is."""
    supervisor.set_next_code_file("code.py" + " " * _LONGEST_PATH)  # the drive ignores spaces


def run(path: str) -> None:
    supervisor.set_next_code_file(path)
    supervisor.reload()


def into_game(name: str) -> None:
    run(_GAME + " " * games_on("").index(name))


def game_asked_for() -> str:
    """What `into_game` was given before this start, or ""."""
    path = __main__.__file__
    return games_on("")[path.count(" ") - 1] if _GAME in path else ""


def was_restarted() -> bool:
    return supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD


def was_switched_on() -> bool:
    return supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
