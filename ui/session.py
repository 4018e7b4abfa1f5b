"""What every game shares: its game in progress, saved at each decision."""

from __future__ import annotations

import struct
from binascii import crc32

from engine.errors import SaveError
from engine.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from ui.app import App
    from ui.menu import Row
    from ui.pages import Page

HEADER = "<BI"  # the game's save version, and the fingerprint of its data files


class Session:
    """A game subclasses this, and fills in the attributes and methods down to `record`."""

    files: tuple[str, ...] = ()  # what a class could shorten if memory runs out
    slot = 0  # in the journal; 0 for a game that is not saved
    rules = ""  # the module of the game's class
    version = 1  # of what the game's `snapshot` writes
    fingerprint = 0
    preface = b""  # saved ahead of the snapshot, where the game is part of a larger one

    blank: Callable[[], Any]  # makes a game that a snapshot can be restored into
    help: Callable[[], Sequence[Page]]
    score: Callable[[], str]  # the win counts, in a line or two
    record: Callable[[Any, list[int]], Iterable[str]]  # a game and its moves, as lines

    def pause_rows(self, paused: str) -> list[Row]:
        """What the game adds to the pause menu in that scene."""
        return []

    def show_help(self) -> None:
        """A game may teach itself with something other than pages."""
        self.app.go_over("pages", self.help())

    def has_record(self) -> bool:
        return hasattr(self, "record")

    def settle(self) -> None:
        """Once the game's files have been read, packs what is to be kept of them."""

    def tidy_up(self) -> None:
        """Lets go of what belongs to a game in progress, as it is left."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.game = None
        self.unsaved = self.resumed = False

    @property
    def game(self) -> Any:
        if self._snapshot:
            game = self.blank()
            game.restore(self._snapshot)
            self.game = game
        return self._game

    @game.setter
    def game(self, game: Any) -> None:
        self._game, self._snapshot = game, b""

    def put_away(self) -> None:
        """The rules are leaving memory, so the game waits as a snapshot until it is asked for."""
        if self._game:
            self._game, self._snapshot = None, self._game.snapshot()

    def start(self, game: Any) -> None:
        self.game, self.unsaved, self.resumed = game, not self.slot, False
        self.save_afresh()
        self.app.go("play")

    def save_afresh(self) -> None:
        """Saves the game as it stands, as the start of the moves to come."""
        self._note_for_home()
        self.app.save_preferences()
        self._save(None)

    def _note_for_home(self) -> None:
        """So that the home screen can tell whose saves are whose, and start on this game."""
        preferences, name = self.app.preferences, "slots." + self.app.title
        if self.slot:
            preferences.set(name, preferences.get(name) | 1 << self.slot)
            preferences.set("last", self.slot)

    def play(self, move: int) -> None:
        """Plays and saves. Show the result only afterwards, so that a restart gives no peek."""
        self.app.before_a_move()
        self.game.play(move)
        self._save(move)
        self._note_for_home()

    def _blob(self) -> bytes:
        return (
            struct.pack(HEADER, self.version, self.fingerprint)
            + self.preface
            + self.game.snapshot()
        )

    def _save(self, move: int | None) -> None:
        """None stands for the start of a game."""
        journal = self.app.journal
        if not self.slot:
            return
        try:
            if move is None:
                journal.tidy()
            if move is None or self.unsaved:  # after a lost move, later ones would mean nothing
                journal.put(self.slot, self._blob())
            else:
                journal.add(self.slot, move, self._blob)
            self.unsaved = False
        except (SaveError, MemoryError) as error:
            if not self.unsaved:
                self.app.notices.append(say("save.unsaved", cause=error))
            self.unsaved = True

    def count_wins(self, *names: str) -> None:
        """Adds one to each named preference, only once for a game even if it is resumed."""
        preferences = self.app.preferences
        digest, key = crc32(self.game.snapshot()) & 0xFFFF, "end%d" % self.slot
        if preferences.get(key, -1) != digest:
            preferences.set(key, digest)
            for name in names:
                preferences.set(name, preferences.get(name) + 1)
            self.app.save_preferences()

    def finish(self) -> None:
        """Leaves a game that has ended."""
        try:
            if self.slot:
                self.app.journal.drop(self.slot)
        except SaveError as error:
            self.app.notices.append(str(error))
        self.leave()

    def leave(self) -> None:
        """Goes to the game's own menu."""
        self.game = None
        self.tidy_up()
        self.app.lights.show([])
        self.app.go("lobby")
