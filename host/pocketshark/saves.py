"""Reads the games in an image of nvm, such as the simulator's, as game records."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.errors import DataError, IllegalMove, SaveError
from engine.hunt import record as hunt_record
from engine.hunt.deck_file import load_cards
from engine.hunt.game import Game as HuntGame
from engine.hunt.table import Table
from engine.island import record as island_record
from engine.island.files import load_island
from engine.island.game import Game as IslandGame
from engine.journal import MAGIC, SIZE, Journal

# As in ui/session.py and each game's session.py.
HEADER = struct.Struct("<BI")
VERSION = 1
NEWEST = {"hunt": 2}  # where a game has gone beyond that
SLOTS = {"hunt": 1, "island": 2}


def read_image(path: str) -> Journal | None:
    """None for a file that is not an image of nvm, and so may be a record."""
    try:
        data = Path(path).read_bytes() if Path(path).stat().st_size == SIZE else b""
    except OSError:
        return None
    return Journal(data) if data.startswith((MAGIC[:6], b"\xff" * 6)) else None


def saved_titles(journal: Journal) -> list[str]:
    return [title for title, slot in SLOTS.items() if journal.has(slot)]


def has_other_games(journal: Journal) -> bool:
    return any(slot > max(SLOTS.values()) for slot in journal.blobs)


def saved_record(path: str, journal: Journal, title: str, seeds: Path) -> Iterator[str]:
    """The lines that the device's Print record would give."""
    blob, moves = journal.load(SLOTS[title]) or (b"", [])
    game: Any
    write: Any
    if title == "hunt":
        cards = load_cards(str(seeds))
        game, write, expected = Table(HuntGame(cards)), hunt_record.lines, cards.fingerprint
    else:
        island = load_island(str(seeds))
        game, write, expected = IslandGame(island), island_record.lines, island.fingerprint
    try:
        version, fingerprint = HEADER.unpack_from(blob)
        if version > NEWEST.get(title, VERSION):
            raise DataError(path, 0, f"the {title} game was saved by a newer Pocket Shark")
        if fingerprint != expected:
            cause = f"the {title} game was saved with other seeds: name their folder with --seeds"
            raise DataError(path, 0, cause)
        game.restore(blob[HEADER.size :])
        yield from write(game, moves)
    except (IllegalMove, SaveError, ValueError, LookupError, struct.error):
        raise DataError(path, 0, f"the {title} game cannot be read") from None
