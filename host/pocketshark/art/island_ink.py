"""What Treasure Island's pictures are drawn with."""

from pathlib import Path

from PIL import Image, ImageFilter

from pocketshark.art.pictures import render, render_svg

DRAWINGS = Path(__file__).parent / "island_svg"
OUTLINE = "#33231a"
GRASS, SAND, SHALLOWS = 0x9FD67A, "#ffe3a0", "#6cc4ee"


def own(name: str, width: int, height: int | None = None) -> Image.Image:
    return render(DRAWINGS / f"{name}.svg", width, height)


def sketch(shapes: str, width: int, height: int) -> Image.Image:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>'
    return render_svg(svg, width, height)


def outlined(picture: Image.Image, colour: str = OUTLINE) -> Image.Image:
    """One pixel larger all round, with an edge that stands out on any ground."""
    padded = picture.crop((-1, -1, picture.width + 1, picture.height + 1))
    solid = padded.getchannel("A").point(lambda alpha: 255 * (alpha > 110))
    backing = Image.new("RGBA", padded.size, colour)
    backing.putalpha(solid.filter(ImageFilter.MaxFilter(3)))
    return Image.alpha_composite(backing, padded)
