"""Where things are, in a checkout and in an installed package alike."""

import re
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent
DEVICE = PACKAGE / "device" if (PACKAGE / "device").is_dir() else PACKAGE.parent.parent
SEEDS = DEVICE / "seeds"
THEMES = DEVICE / "themes"
WEB = PACKAGE / "web"

SYSTEM_LITTER = re.compile(
    r"\._.*|\.DS_Store|__MACOSX|Icon\r|\.directory|(eh)?thumbs\.db|desktop\.ini|__pycache__"
    r"|.*[:\uf03a]Zone\.Identifier",
    re.IGNORECASE | re.DOTALL,
)
EDITORS_LITTER = re.compile(
    r"~\$.*|\.~lock\..*|\.#.*|#.*#|.*~|\.goutputstream-.*|\.ipynb_checkpoints"
    r"|.*\.(sw[a-px]|kate-swp|crswap|crdownload|bak|orig|tmp|pyc)",
    re.IGNORECASE | re.DOTALL,
)


def data_folder() -> Path:
    return platformdirs.user_data_path("pocketshark")


def is_system_litter(path: Path) -> bool:
    """What operating systems and Python leave behind, which holds nobody's work."""
    return any(map(SYSTEM_LITTER.fullmatch, path.parts))


def is_litter(path: Path) -> bool:
    """That, and editors' locks and spare copies. None of it is ever read or installed."""
    return is_system_litter(path) or any(map(EDITORS_LITTER.fullmatch, path.parts))
