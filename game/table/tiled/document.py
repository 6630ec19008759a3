"""Reads Tiled's XML files and the numbers in them."""

import math
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.files.errors import BadInput, within
from game.files.reading import read_text

# Far beyond any table, and small enough that geometry stays exact.
LARGEST_NUMBER = 10**7


def read_document(path: Path, root_tag: str) -> Element:
    text = read_text(path).lstrip()
    with within(path):
        if text.startswith("{"):
            raise BadInput("Tiled's JSON format is not supported. Save it as XML (.tmx or .tsx).")
        if "<!ENTITY" in text:
            raise BadInput("XML entities are not allowed")
        try:
            root = ElementTree.fromstring(text)
        except (ElementTree.ParseError, ValueError) as error:
            raise BadInput(f"not valid XML: {error}") from None
        if root.tag != root_tag:
            raise BadInput(f"not a Tiled {root_tag}: it starts with <{root.tag}>")
    return root


def number(text: str, what: str) -> float:
    """A decimal comma is read as a point."""
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        value = math.nan
    if math.isnan(value):
        raise BadInput(f"{what} must be a number, not {text!r}")
    if abs(value) > LARGEST_NUMBER:
        raise BadInput(f"{what} is too large: {text}")
    return value


def positive(text: str, what: str) -> float:
    value = number(text, what)
    if value <= 0:
        raise BadInput(f"{what} must be more than 0, not {text}")
    return value


def whole_number(text: str, what: str, least: int = 0) -> int:
    value = number(text, what)
    if not value.is_integer() or value < least:
        raise BadInput(f"{what} must be a whole number, {least} or more, not {text}")
    return int(value)
