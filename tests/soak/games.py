"""Whole games between AIs, dealt so that every scenario, option, force and level has its turn."""

from contextlib import suppress
from functools import cache

from game.ai import LEVELS
from game.files.errors import BadInput
from game.rules.titan import catalogue
from game.scenarios.scenario import load_scenario, shipped_scenarios
from tests.soak.playing import check_record, play_checked
from tests.soak.running import Soak, watchdog

DEALT = dict(zip(LEVELS, (6, 22, 11, 1), strict=True))  # a champion is slow, and random games are long
GOLD = ("0", "0", "0", "1000", "1500")  # for the option that takes any number
RECORDED = 0.2
TRIES = 50
PATIENCE = 300  # seconds for a game


@cache
def scenarios():
    return {name: load_scenario(name) for name in shipped_scenarios()}


def dealt(scenario, turn, luck):
    """A scenario's own options take their values in turn. Some forces and options do not go together."""
    own = {offer.name: offer.values[turn % len(offer.values)] for offer in scenario.own_offers()}
    for _ in range(TRIES):
        rules = {offer.name: luck.choice(offer.values or GOLD) for offer in scenario.rule_offers()}
        forces = [force_for(scenario, side, luck) for side in (0, 1)] if scenario.other_forces() else ()
        with suppress(BadInput):
            return scenario.setup(forces, own | rules)
    return scenario.setup((), own)


def force_for(scenario, side, luck):
    force = luck.choice(scenario.forces_for(side))
    if scenario.ruleset == "titan" and luck.random() < 0.5:
        return force.with_giants(luck.sample(scenario.giants_for(side), len(force.giants)))
    return force


def play(piece):
    turn, place = divmod(piece.number, len(scenarios()))
    (name, scenario), luck = list(scenarios().items())[place], piece.luck
    levels, seed = tuple(luck.choices(LEVELS, DEALT.values(), k=2)), luck.getrandbits(32)
    setup, ruleset = dealt(scenario, turn, luck), scenario.ruleset
    options, game = setup.option_values(), setup.game(seed)
    piece.about = f"{name}, {' against '.join(setup.sides)}, {levels}, {options}, dice of seed {seed}"
    piece.count("games")
    piece.count("scenarios", name)
    for option, value in options.items():
        piece.count(f"option {option}", value)
    for level, force in zip(levels, setup.forces, strict=True):
        piece.count(f"{ruleset} levels", level)
        piece.count(f"{ruleset} forces", force.name)
    for unit in game.state.units if ruleset == "titan" else ():
        piece.count("giants", unit.sheet.id, unit.sheet.is_giant)
    with watchdog(PATIENCE):
        play_checked(ruleset, game, levels, seed)
        piece.count("actions", times=len(game.actions))
        if game.outcome.unfinished:
            piece.count("stopped by the round limit", "with a random player" if "random" in levels else name)
        if luck.random() < RECORDED:
            check_record(scenario.match(options, levels, seed), game)
            piece.count("records replayed")


def wanted():
    every = {("giants", giant.id) for giant in catalogue.giants()}
    for name, scenario in scenarios().items():
        every |= {("scenarios", name), *((f"{scenario.ruleset} levels", level) for level in LEVELS)}
        every |= {(f"{scenario.ruleset} forces", force.name) for force in scenario.other_forces()}
        every |= {(f"option {offer.name}", value) for offer in scenario.offers() for value in offer.values}
    return every


SOAK = Soak("games", "games", 2000, 1, play, wanted)
