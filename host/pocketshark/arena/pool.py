"""Hands batches to worker processes, and ends them all when a bot in one goes wrong."""

import multiprocessing
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any

import psutil

from engine.errors import DataError
from pocketshark.arena.worker import MOST_SHOWN, NO_BOT, Reply, Slate, serve
from pocketshark.errors import UserError, warn

POLL_SECONDS = 0.05
MEGABYTE = 1024 * 1024
MOST_MEMORY = 512 * MEGABYTE
# Not every system says when a process sleeps, so this much of any wait counts against a bot.
LEAST_SHARE = 1 / 20


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """A process started meanwhile inherits this, and so cannot be interrupted as it loads."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting that would let Ctrl-C through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Worker:
    def __init__(self, play: Callable[[list], Any], bots: tuple[str, ...]) -> None:
        # Started afresh, as on Windows and macOS, so that every system behaves alike.
        context = multiprocessing.get_context("spawn")
        self.bots = bots
        self.slate = context.RawValue(Slate, 0, NO_BOT, 0)
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(theirs, self.slate, bots, play))
        self.process.start()
        theirs.close()
        self.batch: int | None = None
        self._calls, self._waited = 0, 0.0
        self._memory, self._worked, self._slept = 0, 0.0, 0.0
        self._growth: Counter[int] = Counter()  # by the bot that was running at the time

    def give(self, batch: int, work: list) -> None:
        self.batch = batch
        with suppress(OSError):  # it has died, which `reply` will find
            self.connection.send(work)

    def reply(self) -> Reply | None:
        alive = self.process.is_alive()
        with suppress(EOFError, OSError):
            if self.connection.poll():
                return self.connection.recv()
            if alive:
                return None
        self.process.join(1)
        if self.slate.bot == NO_BOT:
            raise UserError("a process that was playing games died; try --jobs 1")
        status = self.process.exitcode or 0
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        raise self._fault(self.slate.bot, f"it brought Python down ({how})")

    @property
    def spent(self) -> float:
        """The seconds of work and of bots' sleep, up to the last inspection."""
        return self._worked + self._slept

    def _measure(self, elapsed: float) -> None:
        """Waiting for a core is not counted, so a busy computer is never a bot's fault."""
        process, slate = psutil.Process(self.process.pid), self.slate
        with process.oneshot():
            self._worked = sum(process.cpu_times()[:2])
            if slate.in_a_bot and process.status() in (
                psutil.STATUS_SLEEPING,
                psutil.STATUS_STOPPED,
            ):
                self._slept += elapsed
            before, self._memory = self._memory, process.memory_info().rss
        if slate.bot != NO_BOT:
            self._growth[slate.bot] += self._memory - before

    def inspect(self, elapsed: float, patience: float) -> None:
        """Raises if a bot has taken too long or too much."""
        slate, before = self.slate, self.spent
        with suppress(psutil.Error):
            self._measure(elapsed)
        stuck = slate.in_a_bot and slate.calls == self._calls
        taken = max(self.spent - before, elapsed * LEAST_SHARE)
        self._calls, self._waited = slate.calls, self._waited + taken if stuck else 0
        if self._waited > patience:
            cause = f"it is still running after {patience:g} s: is it in a loop that never ends?"
            raise self._fault(slate.bot, f"{cause} If it is only slow, raise --patience")
        if self._memory > MOST_MEMORY and self._growth:
            ((bot, _),) = self._growth.most_common(1)
            raise self._fault(bot, f"it took more than {MOST_MEMORY // MEGABYTE} MB of memory")

    def _fault(self, bot: int, cause: str) -> DataError:
        return DataError(self.bots[bot], self.slate.line if bot == self.slate.bot else 0, cause)

    def end(self) -> None:
        """Also ends any process that a bot has started."""
        offspring = []
        with suppress(psutil.Error):
            if self.bots and self.process.is_alive():
                offspring = psutil.Process(self.process.pid).children(recursive=True)
        self.process.kill()
        for each in offspring:
            with suppress(psutil.Error):
                each.kill()
        self.process.join()
        self.connection.close()


def waited_since(start: float) -> float:
    """A long gap means that the computer slept, or the command was paused."""
    return min(time.monotonic() - start, 2 * POLL_SECONDS)


class Echo:
    """Passes on what bots print, up to a limit."""

    def __init__(self) -> None:
        self.room = MOST_SHOWN

    def show(self, printed: bytes) -> None:
        if printed and self.room >= 0:
            text = printed[: self.room].decode(errors="replace")
            print(text.removesuffix("\n"), file=sys.stderr)
            self.room -= len(printed)
            if self.room < 0:
                warn(f"the bots have printed {MOST_SHOWN // MEGABYTE} MB, and no more is shown")


def play_in_workers(
    play: Callable[[list[int]], Any],
    batches: list[list[int]],
    jobs: int,
    bots: tuple[str, ...],
    patience: float,
) -> Generator[Any, None, None]:
    """Yields each batch's results, in order."""
    workers: list[Worker] = []
    waiting, done, echo = enumerate(batches), {}, Echo()
    try:
        for _ in range(jobs):
            with ctrl_c_held_back():
                workers.append(Worker(play, bots))
            workers[-1].give(*next(waiting))
        for due in range(len(batches)):
            while due not in done:
                busy, start = [each for each in workers if each.batch is not None], time.monotonic()
                wait([each.connection for each in busy], POLL_SECONDS)
                elapsed = waited_since(start)
                for worker in busy:
                    if not (reply := worker.reply()):
                        worker.inspect(elapsed, patience)
                        continue
                    echo.show(reply.printed)
                    if isinstance(reply.outcome, BaseException):
                        raise reply.outcome
                    done[worker.batch], worker.batch = reply.outcome, None
                    if following := next(waiting, None):
                        worker.give(*following)
            yield done.pop(due)
    finally:
        for worker in workers:
            worker.end()
