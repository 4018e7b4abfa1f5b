"""Checks a file in games/ by playing it, in a process that can be stopped."""

import ast
from functools import partial
from pathlib import Path

from engine.dice import Dice
from engine.errors import DataError
from engine.games import DRIVE, files_on, games_on, looks_of
from engine.language import say
from engine.own_game import Table
from engine.own_player import choose
from pocketshark.arena.own_game import MOST_MOVES
from pocketshark.arena.runner import run_games
from pocketshark.arena.worker import watched
from pocketshark.art.pictures import find_picture
from pocketshark.checking.report import Report
from pocketshark.seed_folder import SeedFolder

GAMES = 10
DECISIONS = 20  # of a game are the easy computer's, and the rest are random


def _try_out(path: str, seed: int) -> bool:
    """Plays a game, and then its save. False if it does not end."""
    table, dice = Table(path), Dice(seed)
    seats = range(table.seats)
    table.start(seed, bytes([1] * table.seats))
    for count in range(MOST_MOVES):
        seen = [table.text("describe", seat) for seat in seats]
        if table.winners:
            break
        for move in table.moves:
            table.text("label", move)
        table.play(choose(table, dice) if count < DECISIONS else dice.below(len(table.moves)))
    else:
        return False
    resumed = Table(path)
    resumed.start(seed, table.crew)
    for letter in table.played.decode():
        if ord(letter) < len(resumed.moves):
            resumed.play(ord(letter))
    if [resumed.text("describe", seat) for seat in seats] != seen or not resumed.winners:
        table.place = "class Game"
        raise table.fault(say("own_game.unsteady"))
    return True


def _try_each(path: str, seeds: list[int]) -> list[bool]:
    return [watched(path, _try_out)(path, seed) for seed in seeds]


def _line_of(name: str, tree: ast.Module) -> int:
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == name)
    return min((node.lineno for node in found), default=0)


def check_game(report: Report, tree: ast.Module, root: Path) -> None:
    """`root` stands for the drive."""
    path, name = str(report.path), report.path.stem.lower()
    if name[0] in "._~":  # a module that games import
        return
    if name in set(games_on(DRIVE)) - set(files_on(DRIVE)):
        report.refuse(0, f"the game '{name}' hides this one: rename the file")
        return
    try:
        ended = run_games(partial(_try_each, path), GAMES, 0, 1, bots=(path,))
    except DataError as error:
        report.refuse(error.line, error.cause.partition(" If it is only slow")[0])
        return
    if not any(ended):
        report.warn(0, f"no game ended in {MOST_MOVES} moves: does play() ever set winners?")
    title, picture = looks_of(path)
    if not title:
        cause = 'the home screen shows the file\'s name unless this is like TITLE = "Pig"'
        report.warn(_line_of("TITLE", tree), cause)
    if (line := _line_of("PICTURE", tree)) and not find_picture(picture, SeedFolder(root).path):
        report.warn(line, 'there is no such picture, so a die is shown: try one like ":pig:"')
