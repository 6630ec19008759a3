"""Flight, rallying, and fighting all alone."""

from game.engine.requests import Step
from game.rules.common.psychology import flight_course, flight_roll
from game.rules.skirmish import casualties, leading
from game.rules.skirmish.blows import blow_with
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate, leadership_test
from game.rules.skirmish.ground import nearest_first, standing_opponents, those_within
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.plans import covered
from game.rules.skirmish.standing import fighter, ignores_psychology, is_fit_to_fight
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import headlong, remove, travel
from game.rules.skirmish.wounds import Harm, suffer
from game.table.evidence import Manner, Trail
from game.table.geometry import Point

COMPANY = 6.0  # a friend this near keeps one from being all alone


def flee(state: State, model: Model, rule: str, away_from: Point | None = None) -> Step[State]:
    """2D6 inches straight away from a point, or else toward the nearest edge."""
    state = yield from leading.let_go(state, model)
    model = model.marked(Mark.FLEEING).unmarked(Mark.HIDDEN)
    if model.state is Fate.REARED:
        text = "{who} loses his nerve, but cannot get away while his mount rears."
        return (yield from state.after("whoa-boy.rear", model.id, text, model))
    course = flight_course(state.table, model.at, away_from)
    distance = yield flight_roll(rule, model.id, "to flee")
    arrival, left_table = headlong(state, model, course, distance)
    if left_table:
        trail = Trail(model.id, arrival.route.points, Manner.FORCED)
        return (
            yield from remove(state, model, Where.OUT, rule, "{who} flees off the table, and is lost.", trail)
        )
    return (
        yield from travel(
            state, model, arrival, Manner.FORCED, rule, f"{{who}} flees {covered(arrival.route)}."
        )
    )


def rally(state: State, model: Model) -> Step[State]:
    """One who does not rally runs on with the compulsory moves."""
    others = (
        other
        for other in state.on_table()
        if other.id != model.id and other.is_standing and not other.is_mount
    )
    nearest = next(iter(nearest_first(model, others)), None)
    if nearest and nearest.side != model.side:
        text = "{who} cannot rally: the nearest standing model is an enemy, {whom}."
        return (yield from state.after("turn.rally", model.id, text, whom=nearest.id))
    if not (yield from leadership_test(fighter(state, model), "turn.rally", "to rally")):
        return (yield from state.after("turn.rally", model.id, "{who} fails to rally."))
    rallied = model.unmarked(Mark.FLEEING).marked(Mark.RALLIED)
    return (
        yield from state.after(
            "turn.rally", model.id, "{who} rallies, but cannot move or shoot this turn.", rallied
        )
    )


def is_all_alone(state: State, model: Model) -> bool:
    if model.kit.has(On.NEVER_ALONE):
        return False
    if not model.is_steady or len(standing_opponents(state, model)) < 2 or ignores_psychology(state, model):
        return False
    return not those_within(
        model, COMPANY, (friend for friend in state.warriors(model.side) if friend.is_standing)
    )


def face_odds_alone(state: State, id: int) -> Step[State]:
    model = state.models[id]
    if not is_all_alone(state, model):
        return state
    if (yield from leadership_test(fighter(state, model), "nerve.all-alone", "to fight on alone")):
        return (yield from state.after("nerve.all-alone", id, "{who} is all alone, but stands his ground."))
    enemies = standing_opponents(state, model)
    for enemy in filter(is_fit_to_fight, enemies):
        if state.models[id].base:
            state = yield from parting_blow(
                state, state.models[enemy.id], state.models[id], "nerve.all-alone"
            )
    if not state.models[id].is_standing:
        return state
    xs, ys = zip(*(enemy.at for enemy in enemies), strict=True)
    return (
        yield from flee(state, state.models[id], "nerve.all-alone", (sum(xs) / len(xs), sum(ys) / len(ys)))
    )


def parting_blow(state: State, striker: Model, runner: Model, rule: str) -> Step[State]:
    """One automatic hit with the main weapon."""
    state = yield from state.after(
        rule, striker.id, "{who} gets a free hit as {whom} turns to run.", whom=runner.id
    )
    blow = blow_with(fighter(state, striker).against(fighter(state, runner)), striker.grip.main)
    so_far = Harm(runner.wounds, critical_spent=striker.has(Mark.CRITICAL_SPENT))
    harm = yield from suffer(fighter(state, runner, struck_by=striker), [blow], state.options, so_far)
    return (yield from casualties.apply(state, runner, harm, striker, in_melee=True))
