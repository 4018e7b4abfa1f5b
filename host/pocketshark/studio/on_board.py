"""Runs on the studio's board, ahead of code.py: the board's own readers judge the changed files.

The page adds the call of `judge`. A download never holds this file.
"""

import traceback

import supervisor

from engine.errors import DataError


def read(path: str) -> None:
    """Each reader is imported only if it is needed, as that takes time and memory."""
    folder, _, name = path.rpartition("/")
    if name in ("hunters.csv", "shark.csv"):
        from engine.hunt.deck_file import load_cards

        load_cards(folder)
    elif name == "rivals.csv":
        from engine.hunt.card_names import CardNames
        from engine.hunt.rivals import read_rivals

        for _ in read_rivals(path, CardNames(folder)):
            pass
    elif name in ("tiles.csv", "items.csv"):
        from engine.island.files import load_island

        load_island(folder)
    elif name == "settings.toml":
        from hardware.settings import read_settings

        print(*read_settings(path)[1], sep="\n")
    elif name.endswith(".py"):
        with open(path) as file:
            compile(file.read(), path, "exec")


def judge(paths: list[str], game: str, lesson: str) -> None:
    """Then starts the lesson or the game, if one is named, with the whole heap."""
    for path in paths:
        try:
            read(path)
        except DataError as error:
            print(f"{error.file}, line {error.line}: {error.cause}")
        except SyntaxError as error:
            traceback.print_exception(error)
        except MemoryError:
            pass  # the game reads in smaller pieces, and says so if it runs out too
    if lesson:
        from ui.lesson import run_next

        run_next(lesson)
    elif game:
        from ui.restart import into_game

        into_game(game)
    supervisor.reload()
