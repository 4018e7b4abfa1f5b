"""Lays out the print-and-play: a page of rules, a page of counters, then the decks."""

import io
from functools import cache
from pathlib import Path

from reportlab.lib.colors import HexColor, black, white
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from engine.hunt import cards as c
from engine.hunt import rules as r
from pocketshark.art.fonts import typeface
from pocketshark.art.pictures import OWN, render
from pocketshark.kit.faces import Face
from pocketshark.kit.ink import outlined
from ui.hunt.words import type_name

PAPERS = {"a4": A4, "letter": LETTER}
WIDTH, HEIGHT, ACROSS, DOWN = 60 * mm, 82 * mm, 3, 3  # nine fit on either paper, with margins
COUNTER = 36 * mm
NAVY, GREY, CREAM = HexColor(0x0B2545), HexColor(0x566573), HexColor(0xFFF6E0)
TYPE_COLOURS = (0x0B6FA4, 0xB81D2B, 0x1B7A36, 0x0B6FA4, 0x8A5200, 0xB3470B, 0xB81D2B, 0x7440B0)
CREDIT = "Emoji: Twemoji, by Twitter and contributors, CC BY 4.0. Drawings: Pocket Shark."
FAIR = r.RULE_SETS["fair"]
RULES = (
    (
        "Set up",
        "Print on card at actual size and cut along the marks. One player is the hunters and one "
        f"is the shark. Lay out {FAIR[r.HULL]} hull, {FAIR[r.CREW]} crew and {FAIR[r.LIFE]} life "
        f"counters. Shuffle your own deck and take {FAIR[r.OPENING_HAND]} cards. The hunters go "
        "first, and win when the shark has no life left. The shark wins when no crew are left.",
    ),
    (
        "Every turn",
        f"The hunters draw {FAIR[r.HUNTERS_DRAW]}. The shark draws {FAIR[r.SHARK_DRAW]}, or "
        f"{FAIR[r.WOUNDED_DRAW]} once it has lost half its life. Discard down to {r.HAND_LIMIT}, "
        "then play. Played cards go on your discard pile; shuffle it when your deck runs out.",
    ),
    (
        "The hunters' turn",
        f"Play one Find, then a Weapon. With {r.CREW_FOR_TWO_WEAPONS} or more crew you may play a "
        "second Weapon. You need no Find if the shark played a Sink, Attack or Bite on its last "
        "turn. Some Gear is played with a Weapon; a lasting Find stays out until it is stopped.",
    ),
    (
        "The shark's turn",
        "Play one Hunt. Then play either a Sink, or an Attack followed by a Bite. With no hull "
        "left the boat has sunk, and an Attack or a Bite is enough by itself. Before your Hunt "
        "you may play a Trick that stops a lasting Find.",
    ),
    (
        "Answers",
        "A card that stops another is played on the other side's turn, and both are discarded. "
        "Stopping a Weapon stops its Gear too. If your answer is itself stopped by name, you may "
        "answer again. If an Attack is stopped, the Bite stays in the shark's hand. Whatever "
        "else a card says happens after its damage. A Trick that stops nothing is played alone.",
    ),
)


@cache
def _font(weight: str) -> str:
    registerFont(TTFont(weight, typeface(10, weight).path))
    return weight


class Booklet:
    def __init__(self, file: io.BytesIO, paper: str, low_ink: bool = False) -> None:
        self.low_ink = low_ink
        self.pictures: dict[tuple[Path, float], ImageReader] = {}
        self.width, self.height = PAPERS[paper]
        self.pen = Canvas(file, pagesize=PAPERS[paper], invariant=True)
        self.pen.setTitle("Shark Hunt: print and play")
        self.left = (self.width - ACROSS * WIDTH) / 2
        self.top = (self.height + DOWN * HEIGHT) / 2

    def style(self, weight: str, size: float, colour: object = NAVY) -> None:
        self.pen.setFont(_font(weight), size)
        self.pen.setFillColor(black if self.low_ink else colour)

    def picture(self, path: Path, x: float, y: float, side: float) -> None:
        """Centred on x and y, at 300 dots an inch."""
        if (path, side) not in self.pictures:
            drawn = render(path, round(side * 300 / 72))
            self.pictures[path, side] = ImageReader(outlined(drawn) if self.low_ink else drawn)
        image = self.pictures[path, side]
        self.pen.drawImage(image, x - side / 2, y - side / 2, side, side, mask="auto")

    def end_page(self, title: str) -> None:
        y = self.top - DOWN * HEIGHT - 9 * mm
        self.style("Regular", 7, GREY)
        self.pen.drawString(self.left, y, f"Shark Hunt, page {self.pen.getPageNumber()}: {title}")
        self.pen.drawRightString(self.width - self.left, y, CREDIT)
        self.pen.showPage()

    def cut_marks(self, across: int, down: int, width: float, height: float) -> None:
        pen, left, top = self.pen, self.left, self.top
        right, bottom = left + across * width, top - down * height
        pen.setStrokeColor(black if self.low_ink else NAVY)
        pen.setLineWidth(0.4)
        for x in (left + column * width for column in range(across + 1)):
            pen.lines([(x, top + mm, x, top + 5 * mm), (x, bottom - mm, x, bottom - 5 * mm)])
        for y in (top - row * height for row in range(down + 1)):
            pen.lines([(left - mm, y, left - 5 * mm, y), (right + mm, y, right + 5 * mm, y)])
        # The first cut takes the marks off one side, so faint lines carry on across the page.
        pen.setStrokeColor(HexColor(0xD0D0D0 if self.low_ink else 0xC8D0D8))
        pen.setLineWidth(0.2)
        xs = [left + column * width for column in range(across + 1)]
        pen.grid(xs, [top - row * height for row in range(down + 1)])

    def rules(self) -> None:
        pen, middle = self.pen, self.width / 2
        for name, side in (("won-hunters", -1), ("won-shark", 1)):
            self.picture(OWN / f"{name}.svg", middle + side * 69 * mm, self.top - 18 * mm, 42 * mm)
        self.style("Bold", 38)
        pen.drawCentredString(middle, self.top - 19 * mm, "SHARK HUNT")
        self.style("Regular", 13, GREY)
        pen.drawCentredString(middle, self.top - 28 * mm, "A card duel for two players")
        y = self.top - 52 * mm
        for heading, text in RULES:
            self.style("Bold", 16, HexColor(0x1565A8))
            pen.drawString(self.left, y, heading)
            self.style("Regular", 13)
            y -= 1.5 * mm
            for line in simpleSplit(text, _font("Regular"), 13, ACROSS * WIDTH):
                y -= 6.3 * mm
                pen.drawString(self.left, y, line)
            y -= 13 * mm
        self.end_page("rules")

    def counters(self) -> None:
        counters = (
            [("HULL", "boat", 0x8A5200)] * FAIR[r.HULL]
            + [("CREW", f"crew-{at % 5}", 0x1B7A36) for at in range(FAIR[r.CREW])]
            + [("LIFE", "shark", 0xB81D2B)] * FAIR[r.LIFE]
        )
        across = 5
        self.cut_marks(across, -(-len(counters) // across), COUNTER, COUNTER)
        for at, (word, picture, colour) in enumerate(counters):
            x = self.left + (at % across + 0.5) * COUNTER
            y = self.top - (at // across + 0.5) * COUNTER
            self.pen.setStrokeColor(black if self.low_ink else HexColor(colour))
            self.pen.setFillColor(HexColor(0xB8E2F8))
            self.pen.setLineWidth(0.6 if self.low_ink else 3)
            self.pen.circle(x, y, 15.5 * mm, fill=not self.low_ink)
            side = (16 if word == "CREW" else 23) * mm
            self.picture(OWN / f"{picture}.svg", x, y + 3.5 * mm, side)
            self.style("Bold", 12, HexColor(colour))
            self.pen.drawCentredString(x, y - 10 * mm, word)
        self.end_page("counters")

    def cards(self, faces: list[tuple[Face, str]], title: str) -> None:
        """Each face comes with its side."""
        for first in range(0, len(faces), ACROSS * DOWN):
            self.cut_marks(ACROSS, DOWN, WIDTH, HEIGHT)
            for at, (face, side) in enumerate(faces[first : first + ACROSS * DOWN]):
                row, column = divmod(at, ACROSS)
                self.pen.saveState()
                self.pen.translate(self.left + column * WIDTH, self.top - (row + 1) * HEIGHT)
                self.card(face, side)
                self.pen.restoreState()
            self.end_page(title)

    def frame(self, kind: int) -> None:
        pen, edge = self.pen, (2.5 * mm, 2.5 * mm, WIDTH - 5 * mm, HEIGHT - 5 * mm, 3.5 * mm)
        if self.low_ink:
            pen.setStrokeColor(black)
            pen.setLineWidth(0.5)
            pen.roundRect(*edge)
            pen.lines([(2.5 * mm, y, WIDTH - 2.5 * mm, y) for y in (9 * mm, HEIGHT - 13 * mm)])
            return
        pen.setFillColor(HexColor(TYPE_COLOURS[kind]))
        pen.roundRect(*edge, 0, 1)
        pen.setFillColor(white)
        pen.roundRect(4 * mm, 9 * mm, WIDTH - 8 * mm, HEIGHT - 22 * mm, 2 * mm, 0, 1)
        pen.setFillColor(CREAM)
        pen.roundRect(6 * mm, 31 * mm, WIDTH - 12 * mm, 36 * mm, 2 * mm, 0, 1)

    def card(self, face: Face, side: str) -> None:
        pen, middle, room = self.pen, WIDTH / 2, WIDTH - 13 * mm
        self.frame(face.kind)
        self.style("Bold", min(14, room / stringWidth(face.name, _font("Bold"), 1)), white)
        pen.drawCentredString(middle, HEIGHT - 9.6 * mm, face.name)
        self.style("Bold", 10, white)
        pen.drawString(6 * mm, 4.6 * mm, type_name(face.kind).upper())
        self.style("Regular", 8, white)
        pen.drawRightString(WIDTH - 6 * mm, 4.6 * mm, side.capitalize())
        self.picture(face.picture, middle, 49 * mm, 31 * mm)
        size = 11.0
        while len(lines := simpleSplit(face.text, _font("Regular"), size, room)) * size > 16.5 * mm:
            size *= 0.95
        self.style("Regular", size)
        for at, line in enumerate(lines):
            y = 20 * mm + (len(lines) / 2 - at - 0.78) * size * 1.2
            pen.drawCentredString(middle, y, line)


def make_pdf(
    decks: list[list[Face]], paper: str, low_ink: bool = False, only_cards: bool = False
) -> bytes:
    file = io.BytesIO()
    booklet = Booklet(file, paper, low_ink)
    sides = {
        side: [(face, side) for face in deck] for side, deck in zip(c.SIDES, decks, strict=True)
    }
    if only_cards:  # there are few, so both sides share a page
        booklet.cards([each for faces in sides.values() for each in faces], "new and changed cards")
    else:
        booklet.rules()
        booklet.counters()
        for side, faces in sides.items():
            booklet.cards(faces, side)
    booklet.pen.save()
    return file.getvalue()
