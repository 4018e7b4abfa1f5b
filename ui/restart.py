"""Starting another program, or this one again. Only the name of the file to run survives that."""

from __future__ import annotations

import supervisor

import __main__

# A way to code.py that passes through a game's folder, and so carries the game's name.
_BEFORE_GAME, _AFTER_GAME = "ui/", "/../../code.py"
# A one-file game has no folder, so spaces after this give its place in the list.
_OWN_GAME = "games/../code.py"
_LONGEST_PATH = 80


def reserve() -> None:
    """The firmware keeps that name outside the heap, which may later have taken all there is."""
    supervisor.set_next_code_file("code.py" + " " * _LONGEST_PATH)  # the drive ignores spaces


def run(path: str) -> None:
    supervisor.set_next_code_file(path)
    supervisor.reload()


def into_game(name: str) -> None:
    from engine.games import files_on

    names = files_on("")
    run(_OWN_GAME + " " * names.index(name) if name in names else _BEFORE_GAME + name + _AFTER_GAME)


def game_asked_for() -> str:
    """What `into_game` was given before this start, or ""."""
    path = __main__.__file__
    if path.startswith(_OWN_GAME):
        from engine.games import files_on

        return "".join(files_on("")[path.count(" ") :][:1])
    return path[len(_BEFORE_GAME) : -len(_AFTER_GAME)] if path.endswith(_AFTER_GAME) else ""


def was_restarted() -> bool:
    return supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD


def was_switched_on() -> bool:
    return supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
