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
    def __init__(self, source=SMALL, seed=1):
        is_bare = source in (SMALL, LARGE)
        source = Source(FIELD, source, ruleset="battle") if is_bare else source_at(MAPS / source)
        self.match, self.game = source.loaded().begin(seed, is_deployed=True)

    def model(self, name):
        return named(counting(self.state), name)

    def unit(self, name):
        return self.state.unit_of(self.model(name).id)

    def handle(self, name):
        return Handle(body_of(self.state, self.model(name).id).id)

    def add(self, key, at, side=0):
        return self.make(WORKSHOP.add(self.state, key, side, at))

    def do(self, verb, name, *arguments):
        return self.make(getattr(WORKSHOP, verb)(self.state, self.handle(name), *arguments))

    def set(self, name, key, value):
        return self.make(WORKSHOP.change(self.state, self.handle(name) if name else None, key, value))

    def edit_at_random(self, luck):
        with suppress(Refusal):
            self.make(_random_edit(self.state, luck))


def _random_edit(state, luck):
    """Units are put near each other, so that they meet."""
    handles = [Handle(body.id) for unit in state.units.values() for body in (unit.lead, *unit.guests)]
    near = WORKSHOP.base_of(state, luck.choice(handles)).at if handles else (20, 16)
    spread, verb = luck.choice([0.5, 3, 7]), luck.choice(VERBS)
    at = near[0] + luck.gauss(0, spread), near[1] + luck.gauss(0, spread)
    if verb == "add" or not handles:
        stock = WORKSHOP.stock(state)
        group = luck.choice(sorted({each.group for each in stock}))
        key = luck.choice([each.key for each in stock if each.group == group])
        return WORKSHOP.add(state, key, luck.randrange(2), at)
    if verb == "switch":
        offer = luck.choice(WORKSHOP.offers(state))
        return WORKSHOP.switch(state, offer.name, luck.choice(offer.values))
    handle = None if verb == "table" else luck.choice(handles)
    if verb in ("change", "table"):
        fields = fields_in(WORKSHOP.fields(state, handle))
        stat = luck.choice([key for key in fields if STAT in key] or [""])
        field = luck.choice([each for key, each in fields.items() if key == stat or STAT not in key])
        return WORKSHOP.change(state, handle, field.key, random_value(field, luck))
    arguments = {"move": [at], "turn": [luck.uniform(0, 360)]}
    return getattr(WORKSHOP, verb)(state, handle, *arguments.get(verb, []))
