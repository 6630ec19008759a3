"""Challenges: issuing, answering and refusing one, and who is then bound up in the duel."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.requests import Choose, Option, Step
from game.rules.battle.catalogue import Role, Trait
from game.rules.battle.contact import combat_of
from game.rules.battle.formation import stands_in_rank
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.state import Duel, State
from game.rules.battle.units import Unit
from game.table.geometry import between

NO_CHALLENGE, REFUSE = "none", "refuse"
ALMOST_HALFWAY = 0.499  # so that two files are never equally near, and both duellists pick the same


def may_duel(state: State, piece: Piece) -> bool:
    """challenge.who"""
    is_daemon = piece.kit.has(Trait.GREATER_DAEMON) and state.setting.options.daemons_duel
    return (piece.is_character or is_daemon) and not piece.has(Mark.HIDDEN)


def duellists(state: State, camp: int) -> list[Piece]:
    members = (member for unit in state.fighters if unit.camp == camp for member in unit.members)
    return [member for member in members if may_duel(state, member)]


def strongest(characters: Sequence[Piece]) -> Piece:
    def might(piece: Piece) -> tuple[int, ...]:
        return piece.profile.strength, piece.profile.attacks, piece.profile.weapon_skill, piece.points

    return max(characters, key=might)


def challenge(state: State) -> Step[State]:
    """The side whose turn it is has the first word."""
    if duel := state.combat.duel:
        text = "The duel of {who} and {whom} goes on."
        state = yield from state.after("challenge.issue", duel.challenger, text, whom=duel.answerer)
        return (yield from _bind(state, duel))
    state = yield from _tell_who_counts(state)
    for camp in (state.active, 1 - state.active):
        own, theirs = duellists(state, camp), duellists(state, 1 - camp)
        if not (own and theirs):
            break
        options = (Option(NO_CHALLENGE, "No challenge"), *_options(own, "challenges"))
        answer = yield Choose(
            "challenge.issue", camp, "Will a character issue a challenge?", NO_CHALLENGE, options
        )
        if answer != NO_CHALLENGE:
            state = yield from state.after("challenge.issue", int(answer), "{who} issues a challenge.")
            return (yield from _answer(state, state.pieces[int(answer)], theirs))
    return state


def reveal_assassins(state: State) -> Step[State]:
    for hidden in [each for unit in state.fighters for each in unit.members if each.has(Mark.HIDDEN)]:
        text = "{who} throws off his disguise, too late for a challenge in this round."
        text += " Nor may he strike a duellist." * (state.combat.duel is not None)
        state = yield from state.after("challenge.assassin", hidden.id, text, hidden.unmarked(Mark.HIDDEN))
    return state


def lapse(state: State) -> State:
    """A duel ends when one of the two falls, or they are no longer in one combat."""
    over = [duel for duel in state.duels if not _goes_on(state, duel)]
    if not over:
        return state
    living = (state.pieces[id] for duel in over for id in duel.pair if state.pieces[id].is_in_play)
    carriers = (state.unit_of(each.id).carrier_of(each) for each in living)
    state = state.put(*(replace(each, post=None) for each in carriers))
    return replace(state, duels=tuple(duel for duel in state.duels if duel not in over))


def _goes_on(state: State, duel: Duel) -> bool:
    if not all(state.pieces[id].is_in_play for id in duel.pair):
        return False
    one, other = map(state.unit_of, duel.pair)
    return any(each.id == other.id for each in combat_of(state, one))


def _tell_who_counts(state: State) -> Step[State]:
    for piece in (each for unit in state.fighters for each in unit.members):
        is_doubtful = piece.kit.has(Trait.GREATER_DAEMON) or piece.kit.has(Trait.COUNTS_AS_CHARACTER)
        if is_doubtful and not piece.has(Mark.HIDDEN) and duellists(state, 1 - piece.camp):
            verdict = "counts as a character" if may_duel(state, piece) else "is no character"
            state = yield from state.after("challenge.who", piece.id, f"For challenges, {{who}} {verdict}.")
    return state


def _options(characters: Sequence[Piece], verb: str) -> Iterator[Option]:
    return (Option(str(each.id), f"{each.name} {verb}", each.id) for each in characters)


def _answer(state: State, challenger: Piece, challenged: Sequence[Piece]) -> Step[State]:
    options = tuple(_options(challenged, "answers"))
    if alone := [each for each in challenged if state.unit_of(each.id).troops is None]:
        state = yield from state.after("challenge.lone", alone[0].id, "{who} is alone, and cannot refuse.")
    else:
        options += (Option(REFUSE, f"Refuse: {strongest(challenged).name} retires"),)
    prompt, default = "{whom} issues a challenge. Who answers?", str(strongest(challenged).id)
    answer = yield Choose(
        "challenge.answer", challenged[0].side, prompt, default, options, whom=challenger.id
    )
    if answer == REFUSE:
        coward = strongest(challenged).marked(Mark.RETIRED)
        text = "Nobody answers. {who} goes to the rear rank, and sits the round out."
        return (yield from state.after("challenge.refuse", coward.id, text, coward))
    duel = Duel(challenger.id, int(answer))
    state = yield from state.after("challenge.answer", duel.answerer, "{who} takes up the challenge.")
    text = "{who} and {whom} come face to face, and nobody else may strike them."
    state = yield from state.after(
        "challenge.issue", challenger.id, text, duel, *_opposite(state, duel), whom=duel.answerer
    )
    return (yield from _bind(state, duel))


def _opposite(state: State, duel: Duel) -> list[Piece]:
    """Each stays in his unit. They meet halfway, unless one of them cannot change his place."""
    pairs = [(state.unit_of(id), state.pieces[id]) for id in duel.pair]
    places = [unit.place_of(piece).at for unit, piece in pairs]
    fixed = (place for pair, place in zip(pairs, places, strict=True) if not _stands_in_rank(*pair))
    meeting = next(fixed, between(places[0], places[1], ALMOST_HALFWAY))
    return [
        replace(unit.carrier_of(piece), post=round(unit.block.local(meeting)[1], 3)) for unit, piece in pairs
    ]


def _stands_in_rank(unit: Unit, piece: Piece) -> bool:
    return unit.is_regiment and stands_in_rank(unit.carrier_of(piece).kit.base, unit.lead.kit.base)


def _bind(state: State, duel: Duel) -> Step[State]:
    duelling = list(duel.pair)
    for id, foe in (duel.pair, duel.pair[::-1]):
        mount = state.unit_of(id).carrier_of(state.pieces[id])
        if mount.role is Role.CHARIOT:
            crew = "the enemy unit" if state.unit_of(foe).troops else "{whom}, who is alone"
            text = f"The crew of {{who}} fight {crew}. Its steeds may fight either."
            state = yield from state.after("challenge.chariot", mount.id, text, whom=foe)
        elif mount.id != id:
            duelling.append(mount.id)
            state = yield from state.after("challenge.mount", mount.id, "{who} fights only in the challenge.")
    return replace(state, fight=replace(state.combat, duel=duel, duelling=tuple(duelling)))
