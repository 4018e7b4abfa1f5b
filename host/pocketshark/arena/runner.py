"""Plays many games on all cores. The results depend on the seed, and not on the cores."""

import contextlib
import os
import random
import sys
from collections.abc import Callable, Generator
from functools import partial
from typing import TypeVar

from tqdm import tqdm

from pocketshark.arena.options import PATIENCE
from pocketshark.arena.pool import play_in_workers

Result = TypeVar("Result")

SEED_BITS = 29  # training keeps to the seeds above these, so the arena's deals are new to it
MAX_JOBS = 60  # Windows allows no more


def game_seeds(seed: int, games: int) -> list[int]:
    stream = random.Random(seed)
    return [stream.getrandbits(SEED_BITS) for _ in range(games)]


def count_jobs(asked: int | None) -> int:
    return min(asked or os.cpu_count() or 1, MAX_JOBS)


def progress_bar(games: int, delay: float) -> tqdm:
    interval = 0.1 if sys.stderr.isatty() else 10
    return tqdm(
        total=games, unit="game", leave=False, mininterval=interval, miniters=0, delay=delay
    )


def run_games(
    play: Callable[[list[int]], list[Result]],
    games: int,
    seed: int,
    jobs: int | None = None,
    batch: int = 100,
    bots: tuple[str, ...] = (),
    patience: float = PATIENCE,
) -> list[Result]:
    """Gives `play` the games' seeds a batch at a time, and joins its results in order.

    `play` goes to other processes, so it is a module's function or a `partial` of one. It may
    run the files in `bots`, through `worker.watched`, for `patience` seconds a call.
    """
    seeds = game_seeds(seed, games)
    batches = [seeds[at : at + batch] for at in range(0, games, batch)]
    jobs = min(count_jobs(jobs), len(batches))
    results: list[Result] = []
    # The delay keeps a refusal to its one line. In a log, a bar would stay in front of it.
    delay = 1 if sys.stderr.isatty() else 10 + 2 * patience
    play_batch = partial(_play_batch, play)
    each_batch: Generator[list[Result], None, None] = (play_batch(each) for each in batches)
    if jobs > 1 or bots:  # only a process can be stopped whatever it is doing
        each_batch = play_in_workers(play_batch, batches, jobs, bots, patience)
    with contextlib.closing(each_batch), progress_bar(games, delay) as progress:
        for played in each_batch:
            results += played
            progress.update(len(played))
    return results


def _play_batch(play: Callable[[list[int]], list[Result]], seeds: list[int]) -> list[Result]:
    random.seed(seeds[0])  # for a bot that uses `random` and not its dice
    with contextlib.redirect_stdout(sys.stderr):  # a bot's prints must not spoil the JSON
        return play(seeds)
