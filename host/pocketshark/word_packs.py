"""Packs a stock language for engine/language_pack.py, in a third of the room of its text."""

import struct
from collections import Counter
from functools import cache
from itertools import accumulate, pairwise

from engine.language_pack import BUCKETS, PAIRS, place_of

_BETWEEN = b"\0"  # no line holds it


def _shortened(text: bytes) -> tuple[bytes, bytearray]:
    """Each byte that the text does not use comes to stand for its commonest pair."""
    pairs = bytearray(PAIRS)
    for code in sorted(set(range(1, 256)) - set(text)):
        counts = Counter(pair for pair in pairwise(text) if 0 not in pair)
        if not counts:
            break
        pair = bytes(max(counts, key=counts.__getitem__))
        pairs[2 * code : 2 * code + 2] = pair
        text = text.replace(pair, bytes([code]))
    return text, pairs


@cache
def make_pack(lines: tuple[tuple[str, bytes], ...]) -> bytes:
    """`lines` are keys and their texts."""
    text, pairs = _shortened(_BETWEEN.join(text for _, text in lines))
    places = [place_of(key) for key, _ in lines]
    assert len(set(places)) == len(places), "two keys have one CRC: rename one of them"
    buckets = [b""] * BUCKETS
    for (bucket, check), codes in zip(places, text.split(_BETWEEN), strict=True):
        buckets[bucket] += check + bytes([len(codes)]) + codes
    starts = accumulate(map(len, buckets), initial=PAIRS + 2 * (BUCKETS + 1))
    return bytes(pairs) + struct.pack(f"<{BUCKETS + 1}H", *starts) + b"".join(buckets)
