"""An odds file: one round of blows, or one shot, with exactly the gear listed."""

from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.engine.odds import Odds, odds_of
from game.files.errors import BadInput, within
from game.files.typed import Written, convert
from game.rules.common.profile import Profile
from game.rules.skirmish.blows import round_of_blows
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.effects import On, When
from game.rules.skirmish.fighter import Fate, Fighter
from game.rules.skirmish.forecasts import ATTACKER, DEFENDER
from game.rules.skirmish.kit import outfit
from game.rules.skirmish.missiles import Volley, aim, can_fire_twice, must_stand_to_fire, range_of, shot_fate
from game.rules.skirmish.options import Options
from game.rules.skirmish.standing import TRICK_RIDING


class Combatant(Written, frozen=True):
    profile: str
    gear: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    mount: str = ""
    species: str = ""  # of an attack animal
    trick_riding: bool = False

    def fighter(self, id: int, *now: When) -> Fighter:
        kit, mount = outfit(
            Profile.parse(self.profile), self.gear, self.skills, self.mount, species=self.species
        )
        fighter = Fighter.fresh(id, kit, mount, *now)
        if self.trick_riding and (not fighter.first(On.TRICK_RIDING) or kit.has(On.NO_TRICK_RIDING)):
            raise BadInput("trick-riding needs the skill, Ride, and no heavy armour (cavalry.trick-riding)")
        return replace(fighter, passing=TRICK_RIDING) if self.trick_riding else fighter


class Attack(Written, frozen=True):
    attack: Literal["charge", "melee", "shot"]
    attacker: Combatant
    defender: Combatant
    range: Annotated[float, Meta(ge=0)] = 0.0
    cover: bool = False
    moved: bool = False
    twice: bool = False
    ran: bool = False
    options: Options = Options()
    ruleset: Literal["skirmish"] = "skirmish"

    def odds(self) -> Odds[Fate]:
        now = {
            "charge": [When.CHARGING, When.FIRST_ROUND],
            "melee": [],
            "shot": [] if self.moved or self.ran else [When.UNMOVED],
        }
        with within("attacker"):
            attacker = self.attacker.fighter(ATTACKER, *now[self.attack])
        with within("defender"):
            defender = self.defender.fighter(DEFENDER)
        if self.attack == "shot":
            return odds_of(partial(shot_fate, self._volley(attacker, defender)))
        return odds_of(partial(round_of_blows, attacker, defender, self.options))

    def _volley(self, shooter: Fighter, victim: Fighter) -> Volley:
        if not (weapons := shooter.kit.carried(Slot.MISSILE)):
            raise BadInput("attacker: gear: a shot needs a missile weapon")
        weapon = weapons[0]
        if self.ran and not shooter.first(On.HORSE_ARCHER):
            raise BadInput("ran: only a Horse Archer shoots after a run (shoot.who)")
        if self.range > (most := range_of(shooter, weapon)):
            raise BadInput(f"range: {self.range:g} is beyond the {most} of a {weapon.name.lower()}")
        if (self.moved or self.ran) and must_stand_to_fire(shooter, weapon):
            raise BadInput(f"moved: a {weapon.name.lower()} cannot fire after a move (weapon.move-or-fire)")
        if self.twice and not can_fire_twice(shooter, weapon, self.range):
            raise BadInput(f"twice: a {weapon.name.lower()} cannot fire twice here (weapon.double-shot)")
        conditions = {"cover": self.cover, "moved": self.moved, "twice": self.twice, "ran": self.ran}
        return aim(shooter, weapon, victim, self.options, distance=self.range, **conditions)


def odds_in(table: dict[str, Any]) -> Odds[str]:
    odds = convert(table, Attack).odds()
    return Odds(
        {fate.word: chance for fate, chance in sorted(odds.outcomes.items())}, odds.rolls, odds.samples
    )
