"""Classes and properties, with the defaults that Tiled keeps in a project and leaves out of its maps."""

from collections.abc import Iterator
from os.path import normpath
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import msgspec
from msgspec import Struct

from game.files.errors import BadInput, within
from game.files.names import slug
from game.files.reading import read_text
from game.table.tiled.json_form import as_written
from game.table.tiled.properties import OBJECT_CLASSES

PROJECT_SUFFIX = ".tiled-project"
FOLDERS_SEARCHED_ABOVE = 3

Defaults = dict[str, dict[str, str]]


class _Member(Struct):
    name: str
    value: Any = ""


class _PropertyType(Struct):
    name: str
    members: tuple[_Member, ...] = ()


class _Project(Struct, rename="camel"):
    folders: tuple[str, ...] = ()
    property_types: tuple[_PropertyType, ...] = ()


def class_of(element: Element) -> str:
    """Before Tiled 1.9, a class with members could only be given as a property."""
    written = element.get("class") or element.get("type")
    return slug(written or next((entry.attrib["propertytype"] for entry in _of_our_classes(element)), ""))


def properties_of(element: Element) -> dict[str, str]:
    """Those with a value, and the members of any whose type is one of our classes."""
    entries = [
        entry
        for holder in (*_of_our_classes(element), element)
        for entry in holder.findall("properties/property")
    ]
    values = (
        (slug(entry.get("name", "")), entry.get("value", entry.text or "").strip()) for entry in entries
    )
    return {name: value for name, value in values if value}


def project_defaults(folder: Path, warnings: list[str]) -> Defaults:
    """By class, from the project beside a map, or the nearest above that lists the map's folder."""
    folder = folder.resolve()
    for place in (folder, *folder.parents[:FOLDERS_SEARCHED_ABOVE]):
        for path in sorted(filter(Path.is_file, place.glob(f"*{PROJECT_SUFFIX}"))):
            try:
                project = _read(path)
            except BadInput as error:
                warnings.append(f"{error}, so its classes' defaults are not used.")
                continue
            listed = (Path(normpath(place / each)) for each in project.folders)
            if place == folder or any(map(folder.is_relative_to, listed)):
                return {slug(each.name): _defaults_of(each) for each in project.property_types}
    return {}


def _of_our_classes(element: Element) -> Iterator[Element]:
    for entry in element.findall("properties/property[@type='class']"):
        if slug(entry.get("propertytype", "")) in OBJECT_CLASSES:
            yield entry


def _read(path: Path) -> _Project:
    text = read_text(path)
    with within(path):
        try:
            return msgspec.json.decode(text, type=_Project)
        except (msgspec.DecodeError, RecursionError) as error:
            raise BadInput(f"not a Tiled project: {error}") from None


def _defaults_of(kind: _PropertyType) -> dict[str, str]:
    values = {slug(member.name): as_written(member.value).strip() for member in kind.members}
    return {name: value for name, value in values.items() if value}
