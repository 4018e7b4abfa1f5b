"""The pictures that every game shares: the title, the home screen and menu icons."""

from collections.abc import Iterator

from PIL import Image, ImageDraw, ImageOps

from pocketshark.art.fonts import typeface
from pocketshark.art.pack import Sprite
from pocketshark.art.pictures import drawing, emoji, render_svg
from pocketshark.art.screens import Screen

PAPER = 0xFFF6E0
ICONS = (
    "bulb", "electric_plug", "floppy_disk", "gear", "hammer_and_wrench", "house", "loud_sound",
    "mortar_board", "open_book", "rainbow", "scroll", "game_die", "stopwatch", "teddy_bear",
    "warning",
)  # fmt: skip
PLAY = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">
<circle cx="18" cy="18" r="17" fill="#1d8a3c"/><path d="M13 9v18l15-9z" fill="#fff"/></svg>"""


def icon_size(screen: Screen) -> int:
    return screen.pick(24, 18, 15)


def icon(screen: Screen, name: str) -> Sprite:
    """An emoji for a menu row, named `:name:`."""
    return Sprite(f":{name}:", emoji(name, icon_size(screen)), colours=8)


def title(screen: Screen) -> Image.Image:
    scale = max(screen.width / 320, screen.height / 240)
    scene = drawing("title", round(320 * scale), round(240 * scale))
    picture = ImageOps.fit(scene, (screen.width, screen.height), centering=(0.5, 0.35))
    pen = ImageDraw.Draw(picture)
    size = screen.pick(40, 28, 21)
    words = screen.pick("POCKET\nSHARK", "POCKET SHARK", "POCKET\nSHARK")
    pen.text(
        (screen.width / 2, screen.pick(6, 2, 3)), words, "#ffcc33", typeface(size), anchor="ma",
        spacing=-size // 4, align="center", stroke_width=size // 10, stroke_fill="#0b2545",
    )  # fmt: skip
    return picture


def shore() -> Image.Image:
    """A stretch of the wavy lower edge of a heading."""
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 6">
<path d="M0 0{"q10 9 20 0" * 4}V6H0z" fill="#8fd3f4"/></svg>"""
    return render_svg(svg, 80, 6)


def sprites(screen: Screen) -> Iterator[Sprite]:
    yield Sprite("title", title(screen), colours=14, strip=3840, looseness=32)
    yield Sprite("shore", shore(), raw=True, matte=0x0B2545)
    yield Sprite("play", render_svg(PLAY, icon_size(screen), icon_size(screen)), colours=6)
    for name in ("menu-hunt", "menu-island"):
        yield Sprite(name, drawing(name, screen.pick(68, 44, 42)), colours=14)
    for name in ICONS:
        yield icon(screen, name)
