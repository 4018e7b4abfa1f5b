"""A look-alike for any item: its own picture, with red and blue changed over."""

from __future__ import annotations

from array import array

from bitmaptools import arrayblit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.band import Band
    from ui.pictures import Pictures

_WIDEST = 30  # an item's own picture; an edited list may name any other
_CLEARLY = 10  # of 31: red and blue must differ by this much, in an eighth of the picture


def swapped_colours(pictures: Pictures, number: int) -> dict[int, int]:
    """The twin's colour for each of the item's, or none if the two would be unfairly alike."""
    found = pictures.find(number)  # a BMP on the drive, at offset 0, may have too many colours
    if not (found and found[2] and found[3] and found[0] <= _WIDEST):
        return {}
    width, height, rows = found[:3]
    swaps, clearly, changed = {}, {}, 0
    for top in range(0, height, rows):
        strip = pictures.strip(found, top // rows)[: width * min(rows, height - top)]
        for colour in set(strip):
            red, blue = colour >> 3 & 31, colour >> 8 & 31  # its two bytes are swapped
            swaps[colour] = colour & 0xE007 | blue << 3 | red << 8
            clearly[colour] = abs(red - blue) >= _CLEARLY
        changed += sum(map(clearly.__getitem__, strip))
    return swaps if 8 * changed >= width * height else {}


def draw_twin(band: Band, left: int, top: int, found: tuple, swaps: dict[int, int]) -> None:
    width, height, rows = found[:3]
    for row in range(max(-top, 0), min(height, band.height - top)):
        start = row % rows * width
        pixels = band.pictures.strip(found, row // rows)[start : start + width]
        swapped = array("H", map(swaps.__getitem__, pixels))
        arrayblit(band.bitmap, swapped, left, top + row, left + width, top + row + 1, 0)
