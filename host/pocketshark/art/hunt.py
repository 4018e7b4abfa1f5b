"""Shark Hunt's pictures: the sea, and a picture for each card in seeds/."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from engine.errors import DataError
from engine.hunt.cards import SIDES, TYPES
from engine.sheet import read_sheet
from pocketshark.art.common import PAPER, icon
from pocketshark.art.pack import Sprite
from pocketshark.art.pictures import drawing, emoji, find_picture, render
from pocketshark.art.scene import FEWEST_COLOURS, drawing_of, middle
from pocketshark.art.screens import Screen
from pocketshark.seed_pictures import scene_files

NAVY = 0x0B2545
# Name, size on a tall screen, and whether it is in most frames and so worth storing raw.
SCENE = (
    [("crack", 12, 10, True), ("wreck", 64, 44, False)]
    + [("cloud", 44, 16, False), ("splash", 40, 32, False)]
    + [(f"crew-{number}", 16, 22, False) for number in range(5)]
    + [(f"swimmer-{number}", 20, 18, False) for number in range(5)]
)
ICONS = (
    "scales",
    "shark",
    "busts_in_silhouette",
    "flower_playing_cards",
    "robot_face",
    "boat",
    "jigsaw",
    "first_place_medal",
    "second_place_medal",
    "third_place_medal",
)
TILES = ("repeat", "vs", "left_right_arrow", "eyes", "wastebasket", "grey_question")  # beside cards
COLOURS = {"sky": "#8fd3f4", "storm": "#667c99", "sea": "#1565a8"}  # each is kept as one pixel
SHADOW = (0x0C, 0x3F, 0x73)


def card_pictures(seeds: Path) -> Iterator[str]:
    for sheet in (*SIDES, *(f"voyage/{name}" for name in (*SIDES, "rivals"))):
        columns = ("name", "picture", "gentle picture")
        try:
            for _, cells in read_sheet(str(seeds / f"{sheet}.csv"), columns, 1):
                yield from filter(None, cells[1:])
        except DataError:
            continue  # the board explains a broken deck, and the other game still plays


def _shade(sea: Path | None) -> tuple[int, ...]:
    return tuple(level * 5 // 8 for level in middle(sea).tobytes()[:3]) if sea else SHADOW


def _shadow(shark: Image.Image, shade: tuple[int, ...]) -> Image.Image:
    shadow = Image.new("RGBA", shark.size, shade)
    shadow.putalpha(shark.getchannel("A"))
    return shadow


def sprites(screen: Screen, seeds: Path) -> Iterator[Sprite]:
    scale, card = screen.pick(1, 0.56, 0.46), screen.pick(32, 24, 20)
    files = scene_files(seeds)
    for name, colour in COLOURS.items():
        yield Sprite(name, Image.new("RGBA", (1, 1), colour))
    for name, width, height, raw in SCENE:
        yield Sprite(
            name, drawing(name, round(width * scale), round(height * scale)), raw, colours=8
        )
    # In two parts, because half of the whole is empty and would still take room on the drive.
    boat = render(drawing_of("boat", files), round(124 * scale), round(52 * scale))
    deck = round(36 * scale)
    cabin = boat.crop((0, 0, round(36 * scale), deck))
    yield Sprite("cabin", cabin)
    half, keel = boat.width // 2, boat.height  # it breaks in two as it sinks
    paints = FEWEST_COLOURS if "boat" in files else 4
    yield Sprite("stern", boat.crop((0, deck, half, keel)), colours=paints)
    yield Sprite("bow", boat.crop((half, deck, boat.width, keel)), colours=paints)
    # The shark's three faces share one tail.
    for name in ("shark", "shark-bite", "shark-hurt"):
        shark = render(drawing_of(name, files), round(92 * scale), round(50 * scale))
        cut = round(42 * scale)
        face = shark.crop((0, 0, cut, shark.height))
        top = (face.getchannel("A").point(lambda alpha: alpha >= 128).getbbox() or (0, 0))[1]
        yield Sprite(name, face.crop((0, top, cut, shark.height)))
        if name == "shark":
            yield Sprite("tail", shark.crop((cut, 0, *shark.size)))
            yield Sprite("shadow", _shadow(shark, _shade(files.get("sea"))), colours=1)
    yield Sprite("swell", drawing("waves", *screen.pick((80, 10), (48, 6), (40, 5))), colours=3)
    yield Sprite("waves", drawing("waves", *screen.pick((48, 6), (32, 4), (24, 3))), raw=True)
    yield Sprite("bang", emoji("boom", round(32 * scale)), colours=6)
    for name in ("icon-hull", "icon-crew", "icon-life"):
        yield Sprite(name, drawing(name, screen.pick(14, 14, 11)), raw=True, matte=NAVY)
    for name in ("won-hunters", "won-shark"):
        yield Sprite(name, drawing(name, *screen.pick((96, 72), (48, 36), (48, 36))), colours=16)
    for name in [f"type-{kind}" for kind in TYPES] + ["end-turn", "no-answer", "pass-device"]:
        yield Sprite(name, drawing(name, card), matte=PAPER, colours=7)
    yield Sprite("stopped", drawing("stopped", card), colours=4)
    yield Sprite("icon-heart", emoji("heart", screen.pick(16, 12, 11)), colours=2)
    yield Sprite("fresh", emoji("star", screen.pick(13, 10, 9)), colours=2)
    yield Sprite("binned", emoji("wastebasket", screen.pick(18, 14, 12)), colours=4)
    for name in ICONS:
        yield icon(screen, name)
    for name in TILES:
        yield Sprite(f":{name}:", emoji(name, card), matte=PAPER, colours=4)
    for name in card_pictures(seeds):
        if path := find_picture(name, seeds):
            yield Sprite(name, render(path, card), matte=PAPER, colours=7)
