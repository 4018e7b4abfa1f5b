"""The simulator as a person plays it: it keeps its saves, and reloads when a file is saved."""

import sys
from collections.abc import Callable
from pathlib import Path

from engine.errors import DataError
from pocketshark.errors import UserError
from pocketshark.sim.nvm import SIZE, Nvm
from pocketshark.sim.simulator import Simulator
from pocketshark.sim.workbench import Workbench

LONGEST_FRAME_MS = 100  # after a longer pause the device does not catch up
WATCH_EVERY_MS = 250


def load_nvm(file: Path) -> Nvm:
    if not file.exists():
        return Nvm()
    if file.stat().st_size == SIZE:
        return Nvm(file.read_bytes())
    aside = file.replace(file.with_name(f"nvm-unreadable-{file.stat().st_mtime_ns}.bin"))
    print(f"{file} is not a save; it has been moved to {aside}", file=sys.stderr)
    return Nvm()


class LiveBoard:
    """`before_reload` is the chance to stop a tone, since a rebuild takes a while."""

    def __init__(self, bench: Workbench, nvm_file: Path, before_reload: Callable[[], None]) -> None:
        self._bench, self._nvm_file, self._before_reload = bench, nvm_file, before_reload
        self._nvm = load_nvm(nvm_file)
        self._writes_kept = self._since_watch = self._echoed = 0
        self._problem = ""
        self.simulator = Simulator(bench.build(), bench.board, self._nvm, patience=5)

    @property
    def hertz(self) -> int:
        return self.simulator.tones[-1][1] if self.simulator.tones else 0

    @property
    def problem(self) -> str:
        error = self.simulator.error
        return self._problem or (f"Stopped: {error}" if error else "")

    def run(self, ms: int) -> None:
        """What the program prints goes to the terminal."""
        self._watch(ms)
        self.simulator.run(ms)
        self._keep_nvm()
        printed = self.simulator.outside.printed
        print("".join(printed[self._echoed :]), end="", flush=True)
        self._echoed = len(printed)

    def close(self) -> None:
        self.simulator.close()
        self._keep_nvm()

    def _watch(self, ms: int) -> None:
        self._since_watch += ms
        if self._since_watch >= WATCH_EVERY_MS:
            self._since_watch = 0
            if self._bench.saved():
                self._reload()

    def _reload(self) -> None:
        self._before_reload()
        self.simulator.close()
        self._problem = ""
        try:
            self._bench.build()
        except (DataError, UserError, OSError) as error:
            self._problem = f"Not reloaded: {error}"
            print(self._problem, file=sys.stderr)
        wiring = self.simulator.profile
        self.simulator.reload()
        if self.simulator.profile != wiring:
            self.simulator.outside.held.clear()

    def _keep_nvm(self) -> None:
        if self._nvm.writes != self._writes_kept:
            self._writes_kept = self._nvm.writes
            try:
                self._nvm_file.parent.mkdir(parents=True, exist_ok=True)
                draft = self._nvm_file.with_suffix(".new")
                draft.write_bytes(bytes(self._nvm))
                draft.replace(self._nvm_file)
            except OSError as error:
                self._problem = f"Cannot keep the save in {self._nvm_file}: {error.strerror}"
