"""Decides which code is in memory. docs/architecture.md explains it."""

from __future__ import annotations

import gc
import os
import sys
from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.app import App

_RESERVE = 17_700  # bytes that loading ahead leaves for playing, and for a student's code
_NEEDED = 16_400  # bytes for drawing and for a project.py. With less, the game gives way.
_LARGE_MODULE = 5_000  # bytes
_LISTS = 5_000  # bytes that the canvas keeps of a screen
_LONGEST_LINE = 4096  # of a list of imports
_Scene = namedtuple("_Scene", ("module", "maker", "ahead"))


def Scene(module: str, maker: str, ahead: tuple = ()) -> _Scene:
    """`maker`, a class or function in `module`, is given the app and returns the screen.

    `ahead` are the scenes that often follow, which are loaded while the player is looking.
    """
    return _Scene(module, maker, ahead)


class Loader:
    def __init__(self, app: App, shared: dict[str, _Scene]) -> None:
        self.app, self.shared = app, shared
        self.resident = tuple(_read("art/resident.lst").decode().split())
        self.use("", "games")
        self.littered, self._count = True, 0
        self.loading = ""  # the module to blame if memory runs out now
        self.name = "home"  # of the scene on show
        self.ahead: tuple = ()
        self.waiting: list[str] | None = []  # to be loaded ahead; None until that is worked out

    def use(self, module: str, art: str) -> None:
        """Changes to the scenes that a game's module declares, or with "" to the shared ones."""
        self.scenes = dict(self.shared)
        self.always: tuple = ()
        if module:
            declared = __import__(module, None, None, ("SCENES",))
            self.scenes.update(declared.SCENES)
            self.always = getattr(declared, "ALWAYS", ()) + (self.scenes["session"].module,)
        # The build lists what each scene imports. Only where each line lies is kept in memory.
        self._listing, self.lines = "art/%s.lst" % art, {}
        text = _read(self._listing)
        for module in self.always + tuple([scene.module for scene in self.scenes.values()]):
            start = text.find(b"\n" + module.encode() + b" ") + 1
            self.lines[module] = start and start * _LONGEST_LINE + text.find(b"\n", start) - start

    def module_in_use(self) -> str:
        """The one to blame if memory has run out. This needs none."""
        scene = self.scenes.get(self.name)
        return self.loading or (scene.module if scene else "")

    def enter(self, name: str) -> Any:
        """Loads a scene, and gives its maker."""
        scene = self.scenes[name]
        self.name, self.ahead, self.waiting = name, scene.ahead, None
        if scene.module not in sys.modules:
            self._leave_room_for(self.with_room(self._missing, ()))
            self.littered, self.loading = True, scene.module
            self.with_room(__import__, scene.module)
            self.loading = ""
            self._leave_free(_NEEDED)
        return getattr(sys.modules[scene.module], scene.maker)

    def _leave_room_for(self, modules: list[str]) -> None:
        """Before they are loaded, since putting the game away takes some room itself.

        The canvas's lists go first, as they keep dropped screens' code alive.
        """
        canvas, session = self.app.canvas, self.app.session
        if session and session.put_away:
            canvas.forget()
        is_tight = not canvas.zones or _free() < _NEEDED + _LARGE_MODULE * len(modules)
        if self.littered or is_tight:
            self.collect()
        if is_tight:
            needed = _NEEDED + sum(map(_size, modules))
            if _free() < needed or not canvas.zones:
                canvas.forget()
                self._leave_free(needed + _LISTS)

    def _leave_free(self, size: int) -> None:
        if _free() < size:
            self.collect()
            if _free() < size:
                self.make_room()

    def expect(self, name: str) -> None:
        """This scene has become likelier than those that usually follow."""
        if self.ahead != (name,):
            self.ahead, self.waiting = (name,), None

    def make_room(self) -> None:
        """The caches, the scenes that were loaded ahead and perhaps the game's rules give way."""
        self.app.canvas.forget()
        if self.app.session:
            self.app.session.give_way()
        self._keep_only(())
        self.waiting = None
        self.collect()

    def with_room(self, work: Callable, *arguments: object) -> Any:
        """For work that can be done over again, if memory runs out."""
        try:
            return work(*arguments)
        except MemoryError:
            self.make_room()
        return work(*arguments)

    def idle(self) -> bool:
        """Does one piece of dropping, collecting or loading ahead. False if there was none."""
        if self.waiting is None or len(sys.modules) > self._count:  # a function imported more
            self.waiting = self.with_room(self._missing, self.ahead)
            self.littered, self._count = True, len(sys.modules)
        elif self.littered:
            self.collect()  # now, so that it does not happen in the middle of the next press
        elif self.waiting and _free() > _RESERVE + _size(self.waiting[0]):
            self.littered = True
            try:
                __import__(self.waiting.pop(0))
            except Exception:  # it fails again if its scene is entered, and is reported then
                self.waiting = []
            self._count = len(sys.modules)
        else:
            self.waiting.clear()  # not a new list, as this runs hundreds of times a second
            return False
        return True

    def collect(self) -> None:
        """Things that are to stay are best made after this, or they end up strewn about."""
        self.littered = False
        gc.collect()

    def _missing(self, ahead: tuple) -> list[str]:
        """Drops what is not wanted, and gives the modules that are still to be loaded."""
        return [module for module in self._keep_only(ahead) if module not in sys.modules]

    def _keep_only(self, ahead: tuple) -> list[str]:
        """Gives the modules that are wanted, each after those that it imports."""
        # A scene that is being compiled needs the room more than it needs its imports.
        scenes = (() if self.loading else (self.name,)) + self.app.staying() + ahead
        wanted: list[str] = []
        for module in self.always + tuple([self.scenes[name].module for name in scenes]):
            if module not in wanted:
                start, size = divmod(self.lines[module], _LONGEST_LINE)
                needs = _read(self._listing, start, size).decode().split()[1:] if size else []
                wanted += [name for name in needs if name not in wanted] + [module]
        folder = self.always and self.always[-1].rpartition(".")[0]  # the open game's
        for name in list(sys.modules):
            if name not in self.resident and name not in wanted:
                # A stray pointer to one of its screens would keep all that the screen imported.
                if name in self.lines and name.rpartition(".")[0] == folder:
                    sys.modules[name].__dict__.clear()
                drop(name)
        return wanted


def _free() -> int:
    return gc.mem_free()  # type: ignore[attr-defined]


def _size(module: str) -> int:
    """A compiled module takes about a quarter more memory than its file takes room."""
    try:
        return os.stat(module.replace(".", "/") + ".mpy")[6] * 5 // 4
    except OSError:
        return _LARGE_MODULE


def _read(path: str, start: int = 0, size: int = -1) -> bytes:
    try:
        with open(path, "rb") as file:
            file.seek(start)
            return file.read(size)
    except OSError:  # a game that was copied on by hand has no list
        return b""


def drop(name: str) -> None:
    """The module is freed once nothing that it made is in use. A folder's own module stays."""
    if not hasattr(sys.modules[name], "__path__"):
        del sys.modules[name]
        folder, _, last = name.rpartition(".")
        if hasattr(sys.modules.get(folder), last):
            delattr(sys.modules[folder], last)
