"""The bots' processes. A bot that goes wrong loses its own, and the others play on."""

import time
from collections.abc import Callable, Iterator
from multiprocessing.connection import wait
from pathlib import Path

from engine.errors import DataError
from pocketshark.arena.pool import POLL_SECONDS, Worker, ctrl_c_held_back, waited_since
from pocketshark.tournament.player import Player, Question

# A bot may take `patience` over one decision, but only this share of it on average.
USUAL_SHARE = 1 / 50


class Processes:
    def __init__(self, bots: list[Path], seeds: Path, seed: int, jobs: int, patience: int) -> None:
        self.paths = [str(path.absolute()) for path in bots]
        self.seeds, self.seed, self.jobs, self.patience = str(seeds), seed, jobs, patience
        self.workers: dict[int, Worker] = {}
        self.faults: dict[int, DataError] = {}
        self._inspected = time.monotonic()

    def ask(
        self, questions: dict[int, list[Question]], on_wait: Callable[[], None]
    ) -> Iterator[tuple[int, list[int]]]:
        """Yields each bot's moves as they come. One that goes wrong joins `faults` instead."""
        waiting, busy = list(questions), list[int]()
        answered: list[tuple[int, list[int]]] = []
        while waiting or busy or answered:
            while waiting and len(busy) < self.jobs:
                busy.append(bot := waiting.pop())
                self._worker(bot).give(0, questions[bot])
            yield from answered  # only now, so that the next bots think meanwhile
            answered = self._listen(busy) if busy else []
            on_wait()

    def _worker(self, bot: int) -> Worker:
        if bot not in self.workers:
            path = self.paths[bot]
            with ctrl_c_held_back():
                self.workers[bot] = Worker(Player(path, self.seeds, self.seed), (path,))
        return self.workers[bot]

    def _listen(self, busy: list[int]) -> list[tuple[int, list[int]]]:
        """Takes out of `busy` each bot that has answered or gone wrong."""
        ready = wait([self.workers[bot].connection for bot in busy], POLL_SECONDS)
        elapsed = waited_since(self._inspected)
        if is_due := elapsed >= POLL_SECONDS:
            self._inspected = time.monotonic()
        answered = []
        for bot in list(busy):
            worker = self.workers[bot]
            try:
                if is_due:
                    self._inspect(worker, elapsed)
                if not ((is_due or worker.connection in ready) and (reply := worker.reply())):
                    continue
                if isinstance(reply.outcome, BaseException):
                    raise reply.outcome
                answered.append((bot, reply.outcome))
            except DataError as fault:
                self.dismiss(bot, fault)
            busy.remove(bot)
        return answered

    def _inspect(self, worker: Worker, elapsed: float) -> None:
        worker.inspect(elapsed, self.patience)
        usual = self.patience * USUAL_SHARE
        if worker.spent > 2 * self.patience + usual * worker.slate.calls / 2:
            cause = f"it takes over {usual:g} s for each decision. To allow that, raise --patience"
            raise DataError(worker.bots[0], 0, cause)

    def dismiss(self, bot: int, fault: DataError) -> None:
        self.faults[bot] = fault
        self.workers.pop(bot).end()

    def slowest(self) -> int | None:
        """The bot that has taken longer than all the others together, if there is one."""
        spent = {bot: worker.spent for bot, worker in self.workers.items()}
        return next((bot for bot in spent if 2 * spent[bot] > sum(spent.values()) + 2), None)

    def close(self) -> None:
        while self.workers:
            self.workers.popitem()[1].end()
