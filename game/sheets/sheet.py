"""What a sheet says, already in words, so that the page and the text cannot differ."""

from typing import NamedTuple

Facts = dict[str, str]  # each by its label


class Figures(NamedTuple):
    """A line of the profile table."""

    who: str
    values: tuple[int, ...]
    save: str


class Weapon(NamedTuple):
    name: str
    range: str
    strength: int
    special: str


class Track(NamedTuple):
    experience: int
    advances_at: tuple[int, ...]

    @property
    def next_advance(self) -> int | None:
        return next((step for step in self.advances_at if step > self.experience), None)


class Card(NamedTuple):
    """Of one warrior, or of a group and its `members`. One who gains no experience has no `track`."""

    name: str
    title: str
    members: tuple[str, ...]
    profiles: tuple[Figures, ...]
    weapons: tuple[Weapon, ...]
    facts: Facts
    track: Track | None
    absence: str = ""


class Sheet(NamedTuple):
    """`figures` are the few that head it. `briefs` explain each skill and trait that a card names."""

    name: str
    byline: str
    summary: str
    figures: Facts
    facts: Facts
    sections: dict[str, list[Card]]
    briefs: Facts
