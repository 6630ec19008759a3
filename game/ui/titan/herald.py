"""How a game of giants is announced, and its result told."""

from collections.abc import Sequence

from game.rules.common.words import counted, listed, plural
from game.rules.ruleset import Rules
from game.rules.titan import missions
from game.rules.titan.ruleset import TITAN
from game.rules.titan.state import State
from game.rules.titan.units import Unit, Where
from game.scenarios.position_scenario import Remnant
from game.scenarios.scenario import Force
from game.scenarios.titan.forces import Detachment
from game.ui.kit.text import sentence
from game.ui.screens.herald import Fortune, Gain, Parade, Picker
from game.ui.titan.looks import look_of
from game.ui.titan.picker import GiantPicker

PICKER = Picker("Choose giants by faction", GiantPicker)


class TitanHerald:
    rules: Rules[State] = TITAN
    tally = "Points destroyed"
    key_rules: tuple[str, ...] = ("titan.round", "titan.vehicle")
    first_steps = (
        "Click a marked unit. Then click an enemy to stand and shoot, or click the ground to move, and shoot "
        "afterwards. Point first to see the path, the armour that you would strike and the odds. Drag to set "
        "a vehicle's facing. To split its fire, pick guns by their numbers before each target."
    )

    def parade(self, force: Force, side: int) -> Parade:
        """The largest first, and one figure for each kind of squad."""
        assert isinstance(force, Detachment | Remnant)
        units = force.mustered(side) if isinstance(force, Detachment) else force.pieces
        kinds = {
            unit.sheet.many if unit.sheet.is_infantry else unit.name: look_of(unit.sheet, side)
            for unit in sorted(units, key=lambda unit: -unit.sheet.radius)
        }
        strength = f"{counted(len(units), 'unit')}, {sum(unit.cost for unit in units):,} points"
        roster = [_enlisted(unit) for unit in _dearest_first(units)]
        picker = PICKER if isinstance(force, Detachment) else None
        return Parade(strength, list(kinds.items()), roster, picker, is_to_scale=True)

    def cause(self, state: State) -> str:
        assert state.outcome is not None
        winner, setting = state.outcome.winner, state.setting
        if state.outcome.cause == "rout":
            loser = "Both forces were" if winner is None else f"{setting.armies[1 - winner]} was"
            return f"{loser} swept from the field"
        if setting.runner is not None:
            return _end_of_the_run(state, state.units[setting.runner])
        if not setting.objectives:
            return "Both sides held the field"
        most, fewest = sorted(missions.standing(state), reverse=True)
        return f"{plural(missions.what_counts(state)).capitalize()} stood at {most} to {fewest}"

    def fortunes(self, state: State, side: int) -> Sequence[Fortune]:
        return [_fortune(state, unit) for unit in _dearest_first(state.units) if unit.side == side]

    def gains(self, state: State, side: int) -> Sequence[Gain]:
        if not state.setting.objectives:
            return []
        amount = missions.standing(state)[side]
        noun = missions.what_counts(state)
        return [Gain((noun if amount == 1 else plural(noun)).capitalize(), amount, "")]


HERALD = TitanHerald()


def _dearest_first(units: Sequence[Unit]) -> list[Unit]:
    return sorted(units, key=lambda unit: -unit.cost)


def _end_of_the_run(state: State, runner: Unit) -> str:
    if not runner.is_in_play:
        return f"{runner.name} {'fled the field' if runner.where is Where.GONE else 'was brought down'}"
    if missions.to_the_far_edge(state, runner.side, runner.base) <= missions.AT_THE_EDGE:
        return f"{runner.name} reached the far edge"
    is_across = missions.beyond_the_middle(state, runner.side, runner.centre) > 0
    return runner.name + (" stood in the enemy's half" if is_across else " was still in its own half")


def _about(unit: Unit) -> str:
    sheet = unit.sheet
    if len(unit.models) > 1:
        return f"{len(unit.models)} {sheet.many.lower()}"
    return sentence(sheet.build.value) if unit.name == sheet.name else sheet.name


def _enlisted(unit: Unit) -> Fortune:
    arms = sentence(", ".join(weapon.name.lower() for weapon in unit.weapons.values()))
    return Fortune(look_of(unit.sheet, unit.side), unit.name, _about(unit), arms, False, f"{unit.cost:,}", "")


def _fortune(state: State, unit: Unit) -> Fortune:
    victims = [each for each in state.units if each.slain_by == unit.id and each.side == 1 - unit.side]
    points = sum(each.cost for each in victims)
    return Fortune(
        look_of(unit.sheet, unit.side),
        unit.name,
        _about(unit),
        _fate(state, unit),
        not unit.is_in_play,
        f"{points:,}" if points else "",
        f"Destroyed {listed([each.name for each in victims])}" if victims else "",
    )


def _fate(state: State, unit: Unit) -> str:
    if unit.where is Where.GONE:
        return "Fled the field"
    if not unit.is_in_play:
        by = "" if unit.slain_by is None else f" by {state.units[unit.slain_by].name}"
        return sentence(unit.downfall) + by
    crippled = ", crippled" * bool(unit.lamed or unit.lost_weapons)
    if unit.wounds == unit.sheet.wounds * len(unit.models):
        return "Crippled" if crippled else "Unhurt"
    if len(unit.models) > 1:
        has_losses = unit.count < len(unit.models)
        return f"{unit.count} of {len(unit.models)} left" if has_losses else "Wounded, but none lost"
    noun = "hull point" if unit.sheet.is_vehicle else "wound"
    return f"{unit.wounds} of {counted(unit.sheet.wounds, noun)} left{crippled}"
