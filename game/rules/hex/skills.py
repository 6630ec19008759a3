"""Percentile rolls, and those of them that test Horsemanship."""

from msgspec import Struct

from game.engine.dice import PERCENTILE, Faces
from game.engine.readings import Account
from game.engine.requests import Modifier, Roll
from game.rules.hex.pieces import Bridle, Horse, Man
from game.rules.hex.tables import SkillOdds

CERTAIN = 100


class Under(Struct, frozen=True):
    """Whether 00 to 99 comes up under a chance in percent."""

    chance: int
    passed: str = "Passed"
    failed: str = "Failed"

    def read(self, faces: Faces, bonus: int) -> bool:
        return sum(faces) + bonus < self.chance

    def needs(self, bonus: int) -> str:
        return f"under {min(CERTAIN, self.chance - bonus)}"

    def account(self, faces: Faces, bonus: int) -> Account:
        passed = self.read(faces, bonus)
        return Account(self.passed if passed else self.failed, passed)


def with_no_bridle(chance: int) -> int:
    return chance // 2


def chance_of(roll: Roll) -> int:
    """In percent, of one of the rolls below."""
    assert isinstance(roll.reading, Under)
    return min(CERTAIN, roll.reading.chance)


def control_roll(odds: SkillOdds, rider: Man, horse: Horse) -> Roll:
    base = odds.control_warhorse if horse.trained else odds.control_untrained
    full = base * rider.horsemanship
    halving = Modifier("horse.bridle", with_no_bridle(full) - full, "No hand on the bridle", "%")
    more = [halving] if rider.bridle is Bridle.NONE else []
    verdicts = "In hand", "Out of control"
    return _roll("horse.control", rider, horse, "to control {whom}", base, verdicts, *more)


def calming_roll(odds: SkillOdds, rider: Man, horse: Horse) -> Roll:
    base = odds.calm_warhorse if horse.trained else odds.calm_untrained
    return _roll("horse.bolt", rider, horse, "to calm {whom}", base, ("Calmed", "It bolts"))


def seat_roll(odds: SkillOdds, rule: str, rider: Man, horse: Horse) -> Roll:
    return _roll(rule, rider, horse, "to stay on", odds.stay_on, ("Stays on", "Thrown"))


def landing_roll(odds: SkillOdds, rider: Man) -> Roll:
    return _roll("hex.mishap", rider, None, "to land on his feet", odds.land, ("On his feet", "Falls"))


def _roll(
    rule: str,
    rider: Man,
    horse: Horse | None,
    purpose: str,
    base: int,
    verdicts: tuple[str, str],
    *more: Modifier,
) -> Roll:
    chance = base * rider.horsemanship + sum(each.value for each in more)
    skill = Modifier("hex.skill-roll", 0, f"{base}% × Horsemanship {rider.horsemanship}")
    return Roll(
        rule,
        rider.id,
        purpose,
        PERCENTILE,
        Under(chance, *verdicts),
        (skill, *more),
        horse.id if horse else None,
    )
