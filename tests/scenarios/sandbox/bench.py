"""A sandbox with no window: edits by name, and edits and play at random."""

from contextlib import suppress

from game.ai import player_for
from game.engine.dice import SeededDice
from game.engine.game import Game
from game.engine.requests import Event, Refusal, literal
from game.files.places import MAPS
from game.rules.skirmish.ruleset import SKIRMISH
from game.scenarios.match import Match
from game.scenarios.sandbox.fields import SANDBOX, Choice, Number, Several, Text, Toggle, fields_in
from game.scenarios.sandbox.workshop import PLAY_ON, Handle
from game.scenarios.skirmish.workshop import WORKSHOP

NAMES = ("Hans", "{who}", 'O"Neil \\ [x],', "Žofie", "1", "take")


class Bench:
    def __init__(self, match, state):
        self.match = match
        self.game = Game(SKIRMISH, state, SeededDice(match.seed), ask_always=True)

    @classmethod
    def blank(cls, table="", seed=1):
        table_map = WORKSHOP.read_map(MAPS / table) if table else WORKSHOP.bare_fields()["Small bare field"]
        return cls(Match("Sandbox", table_map, seed=seed, sandbox=True), WORKSHOP.blank(table_map))

    @classmethod
    def deployed(cls, scenario, seed=1):
        return cls(*WORKSHOP.deployed(MAPS / f"{scenario}.toml", seed))

    @property
    def state(self):
        return self.game.state

    def model(self, name):
        return next(model for model in self.state.models if model.name == name and model.side >= 0)

    def make(self, edit):
        self.game.edit(edit.state, Event(SANDBOX, None, literal(edit.words)))
        self.game.advance()
        return edit

    def add(self, key, at, side=0):
        return self.make(WORKSHOP.add(self.state, key, side, at))

    def do(self, verb, name, *arguments):
        return self.make(getattr(WORKSHOP, verb)(self.state, Handle(self.model(name).id), *arguments))

    def set(self, name, key, value):
        return self.make(
            WORKSHOP.change(self.state, Handle(self.model(name).id) if name else None, key, value)
        )

    def answer(self, answer):
        self.game.answer(answer)
        return self.game.advance()

    def play_on(self):
        return self.answer(PLAY_ON)

    def play_at_random(self, decisions):
        """It stops between rules."""
        players = [player_for("random", side, self.match.seed) for side in (0, 1)]
        while (choose := self.game.advance()) and (decisions > 0 or not self.game.is_between_rules):
            decisions -= 1
            self.game.answer(
                PLAY_ON if choose.rule == SANDBOX else players[choose.side].answer(self.state, choose)
            )

    def edit_at_random(self, luck):
        with suppress(Refusal):
            self.make(_random_edit(self.state, luck))


def _random_edit(state, luck):
    """Things are put near each other, so that they meet."""
    handles = [Handle(model.id) for model in state.on_table()]
    handles += [Handle(counter.id, is_counter=True) for counter in state.counters if counter.at]
    size = state.setting.battlefield.size
    near = (
        WORKSHOP.base_of(state, luck.choice(handles)).at
        if handles
        else [luck.uniform(0, side) for side in size]
    )
    at = near[0] + luck.gauss(0, 1.5), near[1] + luck.gauss(0, 1.5)
    verb = luck.choice(
        ["add"] * 3 + ["move"] * 3 + ["change"] * 8 + ["copy", "turn", "remove", "table", "switch"]
    )
    if verb == "add" or not handles:
        stock = [each for each in WORKSHOP.stock(state) if "warband" not in each.key or len(handles) < 3]
        group = luck.choice(stock).group if luck.random() < 0.6 else luck.choice(["Animals", "Objectives"])
        key = luck.choice([each.key for each in stock if each.group == group])
        return WORKSHOP.add(state, key, luck.randrange(2), at)
    if verb == "switch":
        offer = luck.choice(WORKSHOP.offers(state))
        return WORKSHOP.switch(state, offer.name, luck.choice(offer.values or ["300"]))
    handle = None if verb == "table" else luck.choice(handles)
    if verb in ("change", "table") and (fields := fields_in(WORKSHOP.fields(state, handle))):
        stat = luck.choice([key for key in fields if key.startswith("stat-")] or [""])
        field = luck.choice(
            [each for key, each in fields.items() if key == stat or not key.startswith("stat-")]
        )
        return WORKSHOP.change(state, handle, field.key, random_value(field, luck))
    arguments = {"move": [at], "turn": [luck.uniform(0, 360)]}
    return getattr(WORKSHOP, verb.replace("change", "copy"))(state, handle, *arguments.get(verb, []))


def random_value(field, luck):
    match field:
        case Text():
            return luck.choice(NAMES)
        case Number():
            return luck.choice([field.least, field.value - 1, field.value + 1, min(field.most, 10)])
        case Toggle():
            return not field.value
        case Choice():
            return luck.choice(list(field.options))
        case Several():
            return (*field.value[luck.randrange(2) :], luck.choice(list(field.options)))
