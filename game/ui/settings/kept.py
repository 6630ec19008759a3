"""The settings that are in force, and their file."""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import tomli_w

from game.files.errors import BadInput
from game.files.places import data_folder
from game.files.reading import FORMAT_VERSION, read_toml
from game.files.typed import Written
from game.files.writing import set_aside, write_atomically

SMALLEST, LARGEST = 60, 150
SET_ASIDE = "{}\n\nThe usual settings are in force. Your file is kept as {}."
UNSAVED = "{}\n\nYour settings hold until the window closes."
LEFT_IN_PLACE = "{}\n\nThe usual settings are in force."


class Settings(Written, frozen=True):
    """`scale` and `volume` are in per cent. `keys` holds those that were changed, by group and action."""

    scale: Annotated[int, msgspec.Meta(ge=SMALLEST, le=LARGEST)] = 100
    full_screen: bool = False
    pace: Literal["step", "normal", "fast", "instant"] = "normal"
    reduced_motion: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    keys: dict[str, dict[str, str]] = {}  # noqa: RUF012 (msgspec copies it)


_current = Settings()
_last_complaint = ""


def current() -> Settings:
    return _current


def use(settings: Settings) -> None:
    global _current
    _current = settings


def settings_file() -> Path:
    return data_folder() / "settings.toml"


def load() -> str:
    """Put the file's settings in force. Returns what the player must be told, if it cannot be used."""
    path = settings_file()
    try:
        use(read_toml(path, Settings) if os.path.lexists(path) else Settings())
    except BadInput as error:
        use(Settings())
        try:
            return SET_ASIDE.format(error, set_aside(path).name)
        except BadInput:
            return LEFT_IN_PLACE.format(error)
    return ""


def change(**changes: object) -> None:
    """They come into force even if they cannot be written. That is said only once."""
    global _last_complaint
    use(msgspec.structs.replace(_current, **changes))
    table = {"version": FORMAT_VERSION, **msgspec.to_builtins(_current)}
    try:
        write_atomically(settings_file(), tomli_w.dumps(table).encode())
    except BadInput as error:
        if _last_complaint != str(error):
            _last_complaint = str(error)
            raise BadInput(UNSAVED.format(error)) from None
