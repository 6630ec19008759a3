"""What it takes to write an HTML page that needs no other file."""

from base64 import b64encode
from importlib.resources import files

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.files.places import ASSETS


def templates_in(folder: str) -> Environment:
    """Of assets/. They may include the icons, and whatever is filled into them stays text."""
    return Environment(
        loader=FileSystemLoader([ASSETS / folder, ASSETS / "icons"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def typeface(style: str) -> str:
    """The address of one style of the game's own type."""
    font = files("font_source_serif_pro") / "files" / f"SourceSerifPro-{style}.ttf"
    return data_address("font/ttf", font.read_bytes())
