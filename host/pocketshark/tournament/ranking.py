"""Ranks the bots, and writes that as text, as JSON and as a spreadsheet."""

import csv
import io
from dataclasses import asdict, dataclass

from engine.errors import DataError
from pocketshark.errors import one_line
from pocketshark.tournament.referee import Table

FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass
class Standing:
    name: str
    fault: str | None
    rank: int | None = None  # shared by bots with equal wins; a faulty one has none
    wins: int = 0
    games: int = 0
    as_hunters: int = 0  # this and the next two add up to `wins`
    as_shark: int = 0
    by_forfeit: int = 0
    drawn: int = 0

    @property
    def share(self) -> float:
        return self.wins / self.games


def in_words(fault: DataError) -> str:
    return f"line {fault.line}: {fault.cause}" if fault.line else fault.cause


def rank(
    names: list[str], tables: list[Table], faults: dict[int, DataError], games: int
) -> list[Standing]:
    """Best first. A faulty bot loses all its games, so it does not matter when it went wrong."""
    standings = [
        Standing(name, in_words(faults[bot]) if bot in faults else None)
        for bot, name in enumerate(names)
    ]
    for table in tables:
        pair = hunters, shark = [standings[bot] for bot in table.bots]
        for each in pair:
            each.games += games
        if hunters.fault or shark.fault:
            for each in pair:
                each.by_forfeit += 0 if each.fault else games
            continue
        hunters.as_hunters += table.wins[0]
        shark.as_shark += table.wins[1]
        for each in pair:
            each.drawn += games - sum(table.wins)
    for each in standings:
        each.wins = each.as_hunters + each.as_shark + each.by_forfeit
    for each in standings:
        each.rank = None if each.fault else 1 + sum(other.wins > each.wins for other in standings)
    return sorted(standings, key=lambda each: (bool(each.fault), -each.wins))


def as_json(standings: list[Standing]) -> list[dict]:
    return [asdict(each) for each in standings]


def as_text(standings: list[Standing]) -> str:
    width = max(len(one_line(each.name)) for each in standings)
    lines = []
    for each in standings:
        result = f"{each.wins:{len(str(each.games))}} wins of {each.games}  {each.share:4.0%}"
        result = f"forfeits: {one_line(each.fault)}" if each.fault else result
        lines.append(f"{each.rank or '-':>3}  {one_line(each.name):{width}}  {result}")
    return "\n".join(lines)


def _cell(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(value, str):
        return value
    text = one_line(value)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def as_csv(standings: list[Standing]) -> bytes:
    columns = "rank name wins games as_hunters as_shark by_forfeit drawn fault".split()
    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)  # some spreadsheets split at semicolons
    sheet.writerow(columns)
    sheet.writerows([_cell(getattr(each, column)) for column in columns] for each in standings)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents
