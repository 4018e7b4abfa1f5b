"""The ranking as one page for a projector. It needs no other file and no network."""

import base64
import html
from pathlib import Path
from string import Template

from pocketshark.art.fonts import typeface
from pocketshark.art.pictures import OWN
from pocketshark.errors import one_line
from pocketshark.tournament.ranking import Standing

TEMPLATE = Path(__file__).with_name("page.html")
MOST_IN_COLUMNS = (10, 30)  # in one and in two; any more take three
MOST_FAULTS_IN_FULL = 4


def _text(text: object) -> str:
    return html.escape(one_line(text))


def _embedded(path: Path, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"


def _row(each: Standing) -> str:
    return (
        f'<li class="rank-{each.rank}"><span class="rank">{each.rank}</span>'
        f'<bdi title="{_text(each.name)}">{_text(each.name)}</bdi><span class="bar">'
        f'<span style="width:{(each.wins - each.by_forfeit) / each.games:.1%}"></span>'
        f'<span class="given" style="width:{each.by_forfeit / each.games:.1%}"></span></span>'
        f'<span class="wins">{each.wins}</span></li>'
    )


def _forfeit(each: Standing) -> str:
    cause = _text(each.fault)
    return f'<li title="{cause}"><bdi>{_text(each.name)}</bdi> {cause}</li>'


def as_page(standings: list[Standing], rules: str) -> bytes:
    sound = [each for each in standings if not each.fault]
    faulty = [each for each in standings if each.fault]
    columns = 1 + sum(len(sound) > most for most in MOST_IN_COLUMNS)
    forfeits = ""
    if faulty:
        given = f"Each of the others gets {standings[0].by_forfeit} wins for this: the pale bars."
        crowded = ' class="crowded"' * (len(faulty) > MOST_FAULTS_IN_FULL)
        forfeits = (
            f"<section><h2>Forfeited <small>{given * bool(sound)}</small></h2>"
            f"<ul{crowded}>{''.join(map(_forfeit, faulty))}</ul></section>"
        )
    page = Template(TEMPLATE.read_text("utf-8")).substitute(
        font=_embedded(Path(str(typeface(10).path)), "font/ttf"),
        hunters=_embedded(OWN / "won-hunters.svg", "image/svg+xml"),
        shark=_embedded(OWN / "won-shark.svg", "image/svg+xml"),
        about=f"{len(standings)} bots, {rules} rules. Wins out of {standings[0].games} games each.",
        columns=columns,
        depth=max(1, -(-len(sound) // columns)),
        rows="\n".join(map(_row, sound)),
        forfeits=forfeits,
    )
    return page.encode()
