"""Settings made on the device, and win counts: named numbers, kept in the journal's first slot."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.journal import Journal

_SLOT = 0


class Preferences:
    """Stored as `name=3 other=1`, so names that another version wrote are carried along."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.values: dict[str, int] = {}
        self.changed = False
        saved = journal.load(_SLOT)
        for pair in saved[0].split() if saved else ():
            name, _, value = pair.partition(b"=")
            if value.isdigit() and name and max(name) < 128:
                self.values[name.decode()] = int(value.decode())

    def get(self, name: str, default: int = 0, limit: int = 0x3FFFFFFF) -> int:
        value = self.values.get(name, default)
        return value if value < limit else default

    def set(self, name: str, value: int) -> None:
        self.changed |= self.values.get(name) != value
        self.values[name] = value

    def save(self) -> None:
        if self.changed:
            self.changed = False
            words = ["%s=%d" % pair for pair in sorted(self.values.items())]
            self.journal.put(_SLOT, " ".join(words).encode())
