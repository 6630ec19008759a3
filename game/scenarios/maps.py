"""Finds the map that a scenario or a lesson names."""

from pathlib import Path

from game.files.places import MAPS


def shipped_maps() -> dict[str, Path]:
    return {path.name: path for path in sorted(MAPS.rglob("*.tmx"))}


def find_map(name: str, beside: Path) -> Path:
    """A file beside the one that names it, or else a shipped one."""
    path = beside / name
    return path if path.exists() else shipped_maps().get(name, path)
