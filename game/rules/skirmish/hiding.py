"""Hiding, and being found."""

from game.engine.requests import Event, Refusal, Step
from game.rules.common.words import inches
from game.rules.skirmish.effects import On, total
from game.rules.skirmish.ground import has_terrain_cover, is_engaged, sight, those_within
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.orders import Hide
from game.rules.skirmish.plans import Change
from game.rules.skirmish.readiness import check_can_act, check_marks
from game.rules.skirmish.standing import effects_of
from game.rules.skirmish.state import State
from game.table.evidence import Span
from game.table.space import Layer

NEAR_COVER = 1.0
NOT_AFTER = {
    Mark.HIDDEN: ("move.hide", "{who} is already hidden."),
    Mark.RAN: ("move.run", "Nobody hides after running."),
    Mark.CHARGED: ("move.hide", "Only a walk can end in hiding."),
    Mark.FAILED_CHARGE: ("move.hide", "Only a walk can end in hiding."),
    Mark.LEAPT: ("move.hide", "Only a walk can end in hiding."),
    Mark.CHANGED_SEAT: ("move.hide", "Only a walk can end in hiding."),
}


def check_can_hide(state: State, model: Model) -> None:
    check_can_act(model, "move.hide")
    check_marks(model, NOT_AFTER)
    if model.mount:
        raise Refusal("mount.leap", "A rider cannot hide.", model.id)
    if is_engaged(state, model):
        raise Refusal("move.hide", "Nobody hides in a melee.", model.id)
    cover = state.table.under(model.placed, Layer.SOLIDS | Layer.WOODS, NEAR_COVER)
    if not any(thing.top > model.placed.level for thing in cover):
        raise Refusal("move.hide", f"{{who}} has no cover within {inches(NEAR_COVER)}.", model.id)
    if found := _discovery(state, model):
        raise Refusal(found.rule, found.text, found.who, found.whom, found.evidence)


def plan_hide(state: State, model: Model, order: Hide) -> Change:
    return Change("move.hide", model.id, "{who} hides.", (model.marked(Mark.HIDDEN, Mark.HALTED),))


def reveal(state: State) -> Step[State]:
    for model in state.having(Mark.HIDDEN):
        if found := _discovery(state, model):
            text, seen = f"{found.text} {{who}} is hidden no more.", model.unmarked(Mark.HIDDEN)
            state = yield from state.after(
                "move.hide", model.id, text, *found.evidence, seen, whom=found.whom
            )
    return state


def _discovery(state: State, model: Model) -> Event | None:
    for enemy in state.enemies(model):
        if not enemy.is_standing:
            continue
        senses = enemy.profile.initiative + total(effects_of(model, On.ENEMY_SENSES))
        if those_within(enemy, senses, [model]):
            reason = f"{{whom}} is within {inches(senses)} of {{who}}, and his Initiative finds him."
            return Event("move.hide", model.id, reason, enemy.id, (Span.between(enemy.placed, model.placed),))
        covered = has_terrain_cover(state.setting.battlefield, enemy.placed, model.placed)
        if not covered and (view := sight(state, enemy, model)).seen:
            return Event("move.hide", model.id, "{whom} sees {who} without cover.", enemy.id, (view.line,))
    return None
