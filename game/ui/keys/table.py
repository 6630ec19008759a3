"""The table of keys: what each does on each screen."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

import pygame

from game.files.places import ASSETS
from game.ui.keys import caps
from game.ui.settings import kept


class Binding(NamedTuple):
    """As text it is its key's cap, whatever that has been changed to.

    It is blank if the player gave that key another use before it had this one: his choice stands.
    """

    group: str
    action: str
    usual: str
    does: str
    also: tuple[str, ...] = ()

    def __str__(self) -> str:
        changes = kept.current().keys
        cap = self.key_among(changes)
        others = group(self.group).bindings if changes and cap == self.usual else ()
        return "" if any(each.usual != each.key_among(changes) == cap for each in others) else cap

    @property
    def is_fixed(self) -> bool:
        return not caps.is_free(self.usual)

    def can_be(self, cap: str) -> bool:
        """One that works everywhere does so in a box as well, so it has no key that types."""
        hinders_typing = self.group == "everywhere" and len(cap) == 1
        return caps.is_free(cap) and not (self.is_fixed or hinders_typing)

    def key_among(self, changes: Mapping[str, Mapping[str, str]]) -> str:
        changed = caps.capital(changes.get(self.group, {}).get(self.action, ""))
        return changed if self.can_be(changed) else self.usual


class Group(NamedTuple):
    """A screen's keys. A gesture has no single key, and is only listed in the help."""

    name: str
    title: str
    own: tuple[Binding, ...]
    own_gestures: tuple[tuple[str, str], ...]
    includes: tuple[str, ...]

    @property
    def bindings(self) -> list[Binding]:
        """All that work on its screen; its own first."""
        return [binding for each in self._with_included() for binding in each.own]

    @property
    def gestures(self) -> list[tuple[str, str]]:
        return [gesture for each in self._with_included() for gesture in each.own_gestures]

    @property
    def listing(self) -> list[tuple[str, str]]:
        """Its own gestures and keys, for the help."""
        return [*self.own_gestures, *listed(self.own)]

    def binding(self, action: str) -> Binding:
        return next(each for each in self.bindings if each.action == action)

    def key(self, action: str) -> str:
        """Blank for an action that has none."""
        return next((str(each) for each in self.bindings if each.action == action), "")

    def action(self, event: pygame.Event) -> str:
        """What an event does, if it is the press of a key. The player's own choices go first."""
        if event.type != pygame.KEYDOWN:
            return ""
        in_force = {each: each.key_among(kept.current().keys) for each in self.bindings}
        bindings = sorted(in_force, key=lambda each: in_force[each] == each.usual)
        pressed = (
            each for cap in caps.readings(event) for each in bindings if cap in (in_force[each], *each.also)
        )
        return next((each.action for each in pressed), "")

    def own_action(self, event: pygame.Event) -> str:
        """As `action`, but for none of the groups that it includes."""
        return self._replace(includes=()).action(event)

    def _with_included(self) -> Iterator["Group"]:
        yield self
        for name in self.includes:
            yield from group(name)._with_included()


def listed(bindings: Iterable[Binding]) -> list[tuple[str, str]]:
    """The cap of each that has one, and what it does."""
    return [(str(each), each.does) for each in bindings if str(each)]


def group(name: str) -> Group:
    return groups()[name]


@cache
def groups() -> dict[str, Group]:
    return {
        name: Group(
            name,
            table["title"],
            tuple(
                Binding(name, action, row["key"], row["does"], tuple(row.get("also", ())))
                for action, row in table["keys"].items()
            ),
            tuple((gesture, does) for gesture, does in table.get("gestures", ())),
            tuple(table.get("includes", ())),
        )
        for name, table in tomllib.loads((ASSETS / "keys.toml").read_text(encoding="utf-8")).items()
    }
