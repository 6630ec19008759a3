"""What is open in the editor's panel, and what a click or a key there asks of the workshop."""

from collections.abc import Callable, Sequence
from typing import Any

import pygame

from game.files.names import slug
from game.scenarios.sandbox.fields import (
    Choice,
    Field,
    Number,
    Section,
    Several,
    Text,
    Toggle,
    Value,
    fields_in,
    refusal,
)
from game.scenarios.sandbox.workshop import Edit, Handle, Stock, Workshop
from game.ui.app import CONFIRMING, is_key
from game.ui.kit.entry import TextEntry
from game.ui.screens.draft import switch_for

ADD, THING, TABLE = "add", "thing", "table"
SEARCH = "search"  # the focus, when it is on no field
OPTION = "option:"  # begins the key of a field that is an option of the rules
DIGITS = "0123456789"


class Desk:
    """`picking` is the key of the field whose options are listed, and `focus` of what is being typed."""

    def __init__(self, workshop: Workshop, state: Callable[[], Any], make: Callable[[Edit], None]) -> None:
        self.workshop, self._state, self._make = workshop, state, make
        self.tab, self.side, self.group = ADD, 0, ""
        self.selected: Handle | None = None
        self.in_hand: Stock | None = None
        self.picking = self.focus = ""
        self.entry, self.search = TextEntry(), TextEntry(limit=40)

    @property
    def state(self) -> Any:
        return self._state()

    def sections(self) -> Sequence[Section]:
        if self.tab == TABLE:
            options = [Section("Options", self._options())] if self.workshop.offers(self.state) else []
            return [*self.workshop.fields(self.state, None), *options]
        return self.workshop.fields(self.state, self.selected) if self.tab == THING and self.selected else []

    def groups(self) -> list[str]:
        return list(dict.fromkeys(each.group for each in self.workshop.stock(self.state)))

    def stock(self) -> list[Stock]:
        """Of the open group, or of any if something is searched for, with those so called first."""
        every = self.workshop.stock(self.state)
        if self.search.text.strip():
            found = (each for each in every if self._is_sought(each.label, each.group, each.note))
            return sorted(found, key=lambda each: not self._is_sought(each.label))
        self.group = self.group if self.group in self.groups() else every[0].group
        return [each for each in every if each.group == self.group]

    def picked_from(self) -> tuple[Choice | Several, list[str]] | None:
        """The field whose options are listed, and those of them that are sought."""
        field = fields_in(self.sections()).get(self.picking) if self.picking else None
        if not isinstance(field, Choice | Several):
            return None
        return field, [key for key, label in field.options.items() if self._is_sought(label)]

    def open(self, tab: str) -> None:
        self.tab, self.picking, self.focus = tab, "", ""
        self.in_hand = self.in_hand if tab == ADD else None
        self.search.set("")

    def select(self, handle: Handle | None) -> None:
        if handle != self.selected and self.tab == THING:
            self.open(THING)
        self.selected = handle

    def click(self, verb: str, subject: str, value: str) -> None:
        match verb:
            case "tab":
                self.open(subject)
            case "side":
                self.side = int(subject)
            case "group":
                self.group = subject
                self.search.set("")
            case "stock":
                wanted = next(each for each in self.stock() if each.key == subject)
                self.in_hand = None if wanted == self.in_hand else wanted
            case "search":
                self.focus = SEARCH
            case "close":
                self.open(self.tab)
            case _ if field := fields_in(self.sections()).get(subject):
                self._work(field, verb, value)

    def type(self, event: pygame.Event) -> None:
        """A key or some text, while something has the focus."""
        if is_key(event, pygame.K_ESCAPE):
            self.open(self.tab)
        elif is_key(event, *CONFIRMING) and self.focus == SEARCH:
            self._take_first()
        elif is_key(event, *CONFIRMING, pygame.K_TAB):
            self.finish_typing()
        else:
            (self.search if self.focus == SEARCH else self.entry).handle(event)

    def finish_typing(self) -> None:
        field, typed = fields_in(self.sections()).get(self.focus), self.entry.text
        self.focus = SEARCH if self.picking else ""
        if isinstance(field, Text) and typed != field.value:
            self._set(field, typed)
        elif isinstance(field, Number) and typed != str(field.value):
            if not typed:
                raise refusal(f"{field.label} needs a number.")
            self._set(field, int(typed))

    def _work(self, field: Field, verb: str, value: str) -> None:
        match verb, field:
            case "type", Text() | Number() if self.focus != field.key:
                self.entry = (
                    TextEntry(limit=field.longest) if isinstance(field, Text) else TextEntry("", 6, DIGITS)
                )
                self.entry.set(str(field.value), selected=True)
                self.focus = field.key
            case "pick", _:
                self.picking, self.focus = field.key, SEARCH
            case "take", Choice() | Several():
                self._take(field, value)
            case "set", _:
                self._set(field, value)
            case "drop", Several():
                self._set(field, field.value[: int(value)] + field.value[int(value) + 1 :])
            case "step", Number():
                self._set(field, field.value + int(value))
            case "flip", Toggle():
                self._set(field, not field.value)

    def _take(self, field: Choice | Several, option: str) -> None:
        self.open(self.tab)
        if isinstance(field, Several) and (field.repeats or option not in field.value):
            self._set(field, (*field.value, option))
        elif isinstance(field, Choice) and option != field.value:
            self._set(field, option)

    def _take_first(self) -> None:
        if (picked := self.picked_from()) and picked[1]:
            self._take(picked[0], picked[1][0])
        elif self.tab == ADD:
            self.in_hand, self.focus = next(iter(self.stock()), None), ""

    def _set(self, field: Field, value: Value) -> None:
        if field.key.startswith(OPTION):
            self._make(self.workshop.switch(self.state, field.key.removeprefix(OPTION), str(value).lower()))
        else:
            handle = self.selected if self.tab == THING else None
            self._make(self.workshop.change(self.state, handle, field.key, value))

    def _options(self) -> list[Field]:
        """Those that are ticked stand together."""
        fields: list[Field] = []
        for offer in self.workshop.offers(self.state):
            key, (_, label, choices) = OPTION + offer.name, switch_for(offer)
            if set(choices) == {"false", "true"}:
                fields.append(Toggle(key, label, offer.default == "true"))
            elif choices:
                fields.append(Choice(key, label, offer.default, choices))
            else:
                fields.append(Number(key, label, int(offer.default), 0, 999_999))
        return sorted(fields, key=lambda field: not isinstance(field, Toggle))

    def _is_sought(self, *words: str) -> bool:
        return all(word in slug(" ".join(words)) for word in slug(self.search.text).split("-"))
