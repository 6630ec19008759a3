"""Where the shipped files and the user's own folders are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """A shipped folder: inside the package once installed, beside it in a checkout."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


ASSETS = shipped("assets")
MAPS = shipped("maps")


def cache_folder() -> Path:
    """Holds only what can be made again, such as painted art. It may not exist or be writable."""
    return Path(os.environ.get("HOOFBEAT_CACHE") or platformdirs.user_cache_dir("hoofbeat"))


def data_folder() -> Path:
    """Holds what the user keeps: saves, pictures, lessons and scenarios. It may not exist yet."""
    return Path(os.environ.get("HOOFBEAT_DATA") or platformdirs.user_data_dir("hoofbeat", appauthor=False))
