"""The marks that go over and under letters, drawn a pixel at a time: a typeface's own blur."""

import numpy as np

# Each is thin, then bold. A "/" ends a row.
ABOVE = {
    "\u0300": ("#../.#.", "##.../.##.."),
    "\u0301": ("..#/.#.", "...##/..##."),
    "\u0302": (".#./#.#", ".###./##.##"),
    "\u0303": (".#.#/#.#.", ".###.#/#.###."),
    "\u0304": ("###/...", "#####/....."),
    "\u0306": ("#..#/.##.", "##..##/.####."),
    "\u0307": ("#/.", "##/.."),
    "\u0308": ("#.#/...", "##.##/....."),
    "\u030a": ("###/#.#", "####/#..#"),
    "\u030b": (".#..#/#..#.", ".##.##/##.##."),
    "\u030c": ("#.#/.#.", "##.##/.###."),
}
BELOW = {
    "\u0326": (".../.#.", "..../.##./##.."),
    "\u0327": (".#./##.", ".##./..##/###."),
    "\u0328": ("..#./..##", "...##./..##../...###"),
}


def shape(mark: str, bold: bool, scale: int = 1) -> np.ndarray:
    rows = (ABOVE | BELOW)[mark][bold].split("/")
    dots = np.array([[dot == "#" for dot in row] for row in rows])
    return dots.repeat(scale, 0).repeat(scale, 1)
