"""Lets a drawing's edges give a little, so that deflate finds longer repeats in it.

Deflate spends about two bytes on each new pixel and on each stretch that it copies from earlier.
This finds the cheapest way through a strip, counting those bytes and the harm to the picture.
"""

from typing import NamedTuple

import numpy as np

BARRED = 1 << 24  # more than any picture's harm
EYE = np.array([0.3, 0.5, 0.2])  # how much red, green and blue count
# Where a stretch may be copied from, as rows up and pixels to the left.
SOURCES = np.array(
    [(0, 1), *((1, x) for x in range(-4, 5)), *((2, x) for x in range(-2, 3)), (3, 0), (4, 0)]
)


class Strip(NamedTuple):
    harm: np.ndarray  # of giving each pixel each colour
    width: int
    price: int  # the harm that is worth two bytes


def distances(seen: np.ndarray, colours: np.ndarray) -> np.ndarray:
    """How unlike each pixel is to each colour, as a square."""
    return ((seen[..., None, :] - colours) ** 2 * EYE).sum(axis=-1)


def harm_of_changes(nearest: np.ndarray, squares: np.ndarray) -> np.ndarray:
    """The eye forgives an edge that has moved, but not a flat area in another colour."""
    height, width, colours = squares.shape
    has = nearest[..., None] == np.arange(colours)
    padded = np.pad(has, ((1, 1), (1, 1), (0, 0)), "edge").astype(int)
    around = sum(padded[y : y + height, x : x + width] for y in range(3) for x in range(3))
    alike = (around * has).sum(axis=2, keepdims=True)
    distance = np.sqrt(squares)
    already = (distance * has).sum(axis=2, keepdims=True)
    harm = np.maximum(distance - already, 0)
    harm = np.where(around, harm, 3 * harm + np.where(alike >= 4, 60, 10))
    harm *= np.where(alike >= 7, 2, 1) * np.where(already < 6, 1.5, 1)
    return np.where(has, 0, harm.round() + 1).astype(np.int32)


def smoothed(strips: list[Strip]) -> np.ndarray:
    """Each strip's colour numbers. All go in step, as one at a time would take many seconds."""
    length, colours = np.max([strip.harm.shape for strip in strips], axis=0)
    harm = np.zeros((length, len(strips), colours), np.int32)
    for number, strip in enumerate(strips):
        count, own = strip.harm.shape
        harm[:count, number] = np.pad(
            strip.harm, ((0, 0), (0, colours - own)), constant_values=BARRED
        )
    ends = np.array([len(strip.harm) for strip in strips])
    prices = np.array([[strip.price] for strip in strips])
    back = (np.outer([strip.width for strip in strips], SOURCES[:, 0]) + SOURCES[:, 1]).clip(1)
    starting = prices * np.where(back == 1, 3, 4) // 4

    # A path for each source that is being copied from, and a last that ends in a new pixel.
    paths = np.zeros((len(strips), len(SOURCES) + 1, length), np.uint8)
    costs = np.full(paths.shape[:2], BARRED)
    costs[:, -1] = 0
    each, source = np.arange(len(strips))[:, None], np.arange(len(SOURCES))
    result = np.zeros((len(strips), length), np.uint8)
    for at in range(length):
        least, best = costs.min(axis=1, keepdims=True), paths[each[:, 0], costs.argmin(axis=1)]
        earlier = (at - back).clip(0)
        going_on, afresh = paths[each, source, earlier], best[each, earlier]
        to_go_on = costs[:, :-1] + harm[at][each, going_on]
        to_start = least + starting + harm[at][each, afresh]
        starts = to_start < to_go_on
        which, path = np.nonzero(starts)
        paths[which, path], paths[:, -1] = best[which], best
        paths[:, :-1, at] = np.where(starts, afresh, going_on)
        paths[:, -1, at] = harm[at].argmin(axis=1)
        costs[:, :-1] = np.where(at < back, BARRED, np.minimum(to_go_on, to_start))
        costs[:, -1:] = least + prices * 19 // 20
        done = np.flatnonzero(ends == at + 1)
        result[done] = paths[done, costs[done].argmin(axis=1)]
    return result
