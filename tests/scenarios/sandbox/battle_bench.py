"""A sandbox of regiments with no window."""

from contextlib import suppress

from game.engine.requests import Refusal
from game.files.places import MAPS
from game.scenarios.battle.roster import named
from game.scenarios.battle.workshop import WORKSHOP
from game.scenarios.battle.workshop.muster import body_of, counting
from game.scenarios.sandbox.fields import fields_in
from game.scenarios.sandbox.profiles import STAT
from game.scenarios.sandbox.sources import FIELD, Source, source_at
from game.scenarios.sandbox.workshop import Handle
from tests.scenarios.sandbox.bench import random_value
from tests.scenarios.sandbox.hex_bench import HexBench

SMALL, LARGE = WORKSHOP.bare_fields()
VERBS = ["add"] * 5 + ["move"] * 5 + ["change"] * 9 + ["copy", "turn", "remove", "table", "table", "switch"]


class BattleBench(HexBench):
    workshop, ruleset = WORKSHOP, "battle"

    def __init__(self, source="", seed=1):
        source = source or next(iter(self.workshop.bare_fields()))
        is_bare = source in self.workshop.bare_fields()
        source = Source(FIELD, source, ruleset=self.ruleset) if is_bare else source_at(MAPS / source)
        self.match, self.game = source.loaded().begin(seed, is_deployed=True)

    def model(self, name):
        return named(counting(self.state), name)

    def unit(self, name):
        return self.state.unit_of(self.model(name).id)

    def handle(self, name):
        return Handle(body_of(self.state, self.model(name).id).id)

    def handles(self):
        return [Handle(body.id) for unit in self.state.units.values() for body in (unit.lead, *unit.guests)]

    def add(self, key, at, side=0):
        return self.make(self.workshop.add(self.state, key, side, at))

    def do(self, verb, name, *arguments):
        return self.make(getattr(self.workshop, verb)(self.state, self.handle(name), *arguments))

    def set(self, name, key, value):
        return self.make(self.workshop.change(self.state, self.handle(name) if name else None, key, value))

    def edit_at_random(self, luck):
        with suppress(Refusal):
            self.make(_random_edit(self.workshop, self.state, self.handles(), luck))


def _random_edit(workshop, state, handles, luck):
    """Units are put near each other, so that they meet."""
    near = workshop.base_of(state, luck.choice(handles)).at if handles else (20, 16)
    spread, verb = luck.choice([0.5, 3, 7]), luck.choice(VERBS)
    at = near[0] + luck.gauss(0, spread), near[1] + luck.gauss(0, spread)
    if verb == "add" or not handles:
        stock = workshop.stock(state)
        group = luck.choice(sorted({each.group for each in stock}))
        key = luck.choice([each.key for each in stock if each.group == group])
        return workshop.add(state, key, luck.randrange(2), at)
    if verb == "switch" and (offers := workshop.offers(state)):
        offer = luck.choice(offers)
        return workshop.switch(state, offer.name, luck.choice(offer.values))
    handle = None if verb in ("table", "switch") else luck.choice(handles)
    if verb in ("change", "table", "switch"):
        fields = fields_in(workshop.fields(state, handle))
        stat = luck.choice([key for key in fields if STAT in key] or [""])
        field = luck.choice([each for key, each in fields.items() if key == stat or STAT not in key])
        return workshop.change(state, handle, field.key, random_value(field, luck))
    arguments = {"move": [at], "turn": [luck.uniform(0, 360)]}
    return getattr(workshop, verb)(state, handle, *arguments.get(verb, []))
