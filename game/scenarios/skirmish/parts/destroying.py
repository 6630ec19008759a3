"""The part for wrecking a thing, or putting one warrior out."""

from typing import Annotated, ClassVar

from msgspec import Meta

from game.engine.dice import D6
from game.engine.readings import AtLeast
from game.engine.requests import Modifier, Roll, Step, literal
from game.files.errors import BadInput
from game.files.names import slug, suggestion
from game.rules.common.charts import IMPOSSIBLE, to_wound
from game.rules.common.profile import HIGHEST
from game.rules.skirmish.ground import is_engaged
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.state import State
from game.scenarios.offers import Offer
from game.scenarios.skirmish.parts.errands import Errand
from game.scenarios.skirmish.parts.goal import Amount, Goal, Landmark, is_in, spoken
from game.scenarios.skirmish.parts.sides import Claimants
from game.table.terrain import Battlefield, Zone

LEADER = "leader"
BUSY = frozenset({Mark.RAN, Mark.SHOT, Mark.FOUGHT, Mark.STUPEFIED, Mark.SQUABBLING, Mark.RALLIED})
LOST = (Where.OUT, Where.LEFT, Where.STRAYED)


class Destroy(Goal, frozen=True, kw_only=True):
    """A side wins by wrecking what stands in a `zone`, or by being rid of an enemy `model`."""

    amount_key: ClassVar[str] = "wounds"

    rule: str = "scenario.destroy"
    by: Claimants = "attackers"
    zone: str = ""
    wounds: Amount = 3
    toughness: Annotated[int, Meta(ge=1, le=HIGHEST)] = 4
    model: str = ""

    def check(self, battlefield: Battlefield) -> None:
        if bool(self.zone) == bool(self.model):
            raise BadInput('give either a `zone` or a `model`, such as model = "leader"')
        if self.zone:
            battlefield.zone(self.zone)

    def check_warbands(self, opening: State) -> None:
        for side in self.sides(opening):
            name = opening.setting.warbands
            if self.model and not self.quarry(opening, side):
                names = [LEADER, *(slug(each.name) for each in opening.models if each.side != side)]
                hint = suggestion(slug(self.model), names)
                raise BadInput(f"destroy: {name[1 - side]} have no {self.model!r}.{hint}")
            if self.zone and not any(self.can_harm(each) for each in opening.models if each.side == side):
                raise BadInput(f"destroy: none of {name[side]} can harm a toughness of {self.toughness}")

    def offers(self) -> tuple[Offer, ...]:
        return super().offers() if self.zone else ()

    def site(self, state: State) -> Zone:
        return state.setting.battlefield.zone(self.zone)

    def quarry(self, state: State, side: int) -> Model | None:
        """The model that this side must be rid of."""
        enemies = (each for each in state.models if each.side != side and self.model)
        if slug(self.model) == LEADER:
            return next((each for each in enemies if each.warrior.role is Role.LEADER), None)
        return next((each for each in enemies if slug(each.name) == slug(self.model)), None)

    def errands(self, opening: State) -> tuple[Errand, ...]:
        return (Errand(self.site(opening), "wreck it", sides=self.sides(opening)),) if self.zone else ()

    def can_harm(self, model: Model) -> bool:
        return not model.kit.species and to_wound(model.profile.strength, self.toughness) < IMPOSSIBLE

    def is_wrecking(self, state: State, model: Model) -> bool:
        """Whether he will strike at it if he does nothing more this turn."""
        if not (self.zone and model.side == state.active and model.side in self.sides(state)):
            return False
        is_free = is_in(self.site(state), model) and not is_engaged(state, model)
        return is_free and model.marks.isdisjoint(BUSY) and self.can_harm(model)

    def left(self, state: State) -> int:
        return self.wounds - (state.note(self._key) or 0)

    def review(self, state: State) -> Step[State]:
        for side in self.sides(state):
            if (quarry := self.quarry(state, side)) and quarry.where in LOST:
                return (yield from self.won(state, side, f"are rid of {literal(quarry.name)}"))
        return state

    def end_turn(self, state: State) -> Step[State]:
        for wrecker in [model for model in state.on_table(state.active) if self.is_wrecking(state, model)]:
            thing = literal(spoken(self.site(state)))
            for _ in range(wrecker.profile.attacks):
                if (yield self._blow(wrecker, thing)):
                    state = state.noting(self._key, self.wounds - self.left(state) + 1)
                    text = f"{{who}} damages the {thing}, which has {self.left(state)} W left."
                    state = yield from state.after(self.rule, wrecker.id, text)
                if not self.left(state):
                    return (yield from self.won(state, wrecker.side, f"have wrecked the {thing}"))
        return state

    def landmarks(self, state: State) -> list[Landmark]:
        if not self.zone:
            return []
        return [Landmark(self.site(state), f"Wreck the {spoken(self.site(state))}: {self.left(state)} W")]

    def progress(self, state: State) -> str:
        if self.zone:
            return f"the {spoken(self.site(state))} has {self.left(state)} W"
        quarries = filter(None, (self.quarry(state, side) for side in self.sides(state)))
        return f"{' or '.join(each.name for each in quarries)} must fall"

    def hint(self, state: State, model: Model) -> str:
        if self.is_wrecking(state, model):
            return f"Unless he runs or shoots, he strikes the {spoken(self.site(state))} as the turn ends."
        is_hunted = any(self.quarry(state, side) == model for side in self.sides(state))
        return "If he is put out or leaves the table, his side loses." if is_hunted else ""

    def _blow(self, wrecker: Model, thing: str) -> Roll:
        strength = wrecker.profile.strength
        remark = Modifier("wound.roll", 0, f"Strength {strength} against Toughness {self.toughness}")
        reading = AtLeast(to_wound(strength, self.toughness), "Damaged", "No damage")
        return Roll(self.rule, wrecker.id, f"to damage the {thing}", D6, reading, (remark,))

    @property
    def _key(self) -> str:
        return f"damage-{self.zone}"
