"""Changes a user's settings.toml as little as possible: its other bytes stay as they are."""

import codecs
import json
import re

NAME = "settings.toml"
STACK = "CIRCUITPY_PYSTACK_SIZE"


def _lines(data: bytes) -> list[bytes]:
    # The firmware reads the stack size itself. It cannot read UTF-16, past a byte-order mark, or
    # lines that end in a carriage return alone.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    if data.startswith(codecs.BOM_UTF8 + b"CIRCUITPY_"):
        data = data.removeprefix(codecs.BOM_UTF8)
    return re.sub(rb"\r(?!\n)", b"\n", data).splitlines(keepends=True)


def _setting(line: bytes) -> tuple[str, str]:
    found = re.match(rb"\s*(\w+)\s*=([^#]*)", line.removeprefix(codecs.BOM_UTF8))
    if not found:
        return "", ""
    key = found[1].decode()
    # Our own keys are read in any letter case, and the firmware's only in capitals.
    key = key.upper() if key.upper().startswith("SHARK_") else key
    return key, found[2].decode(errors="replace").strip().strip("\"'\u201c\u201d\u2018\u2019")


def values(data: bytes) -> dict[str, str]:
    return {key: value for key, value in map(_setting, _lines(data)) if key}


def merged(own: bytes, stock: bytes, chosen: dict[str, str | int]) -> bytes:
    """`own` with the keys of `stock` that it lacks, and with the `chosen` values."""
    lines = _lines(own)
    ending = b"\r\n" if lines and lines[0].endswith(b"\r\n") else b"\n"
    wanted = {
        key: f"{key} = {json.dumps(value, ensure_ascii=False)}".encode()
        for key, value in chosen.items()
    }
    for at, (key, value) in enumerate(map(_setting, lines)):
        if key in chosen and value.lower() != str(chosen[key]).lower():
            lines[at] = wanted[key] + ending
    offered = {_setting(line)[0]: line.rstrip() for line in _lines(stock)} | wanted
    # The firmware stops reading at the first [table], so its own keys do not count below one.
    end = next((at for at, line in enumerate(lines) if line.lstrip()[:1] == b"["), len(lines))
    present = {key for key, _ in map(_setting, lines[:end])}
    present |= {key for key in values(own) if not key.startswith("CIRCUITPY_")}
    missing = [line + ending for key, line in offered.items() if key and key not in present]
    if missing and end and not lines[end - 1].endswith(b"\n"):
        lines[end - 1] += ending
    return b"".join(lines[:end] + missing + lines[end:])
