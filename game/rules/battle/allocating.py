"""At whom each attack goes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.engine.requests import Choose, Event, Option, Step, literal
from game.rules.battle.blows import Part, Striker
from game.rules.battle.evidence import Sent
from game.rules.battle.state import State
from game.rules.common.words import counted, listed

SPLIT = "split"

Attacks = list[tuple[int, ...]]  # for each, the pieces that it can reach


def attacks_of(state: State, striker: Striker) -> Attacks:
    """Those who have fallen in this round were in the front, and do not strike."""
    fight = state.combat
    reaches = sorted(
        (each for each in fight.reaches if each.piece == striker.piece), key=lambda each: -len(each.targets)
    )
    models = [reach.targets for reach in reaches for _ in range(reach.models)]
    standing = max(0, len(models) - dict(fight.losses).get(striker.piece, 0))
    living = (marks_for(state, striker.part, targets) for targets in models[:standing])
    return [targets for targets in living if targets for _ in range(striker.attacks)]


def marks_for(state: State, part: Part, targets: Sequence[int]) -> tuple[int, ...]:
    """Steeds and crews go for troops if they can. Only a duellist's chariot gives its steeds a choice."""
    living = tuple(id for id in targets if state.pieces[id].is_in_play)
    in_duel = any(id in state.combat.duelling for id in targets)
    if part is Part.ITSELF or (part is Part.TEAM and in_duel):
        return living
    troops = [id for id in targets if state.pieces[id].is_troops and not _rides_monster(state, id)]
    return tuple(id for id in living if id in troops) if troops else living


def allocate(state: State, striker: Striker, attacks: Attacks) -> Step[Counter[int]]:
    """The request's evidence has the striker, and the most attacks that can go at each."""
    usual = Counter(targets[0] for targets in attacks)
    marks = list(dict.fromkeys(id for targets in attacks for id in targets))
    if all(len(targets) == 1 for targets in attacks):
        return usual
    piece, (first, _) = state.pieces[striker.piece], usual.most_common(1)[0]
    rule = _rule_of_choice(state, striker, marks)
    most = {id: sum(id in targets for targets in attacks) for id in marks}
    options = (*_all_at(state, most, len(attacks)), *[Option(SPLIT, "Split them")] * (len(attacks) > 1))
    whose = "{who}" if striker.part is Part.ITSELF else f"{{who}} ({striker.label})"
    prompt = f"{whose}: {counted(len(attacks), 'attack')}. At whom?"
    shown = (striker, *(Sent(id, count, "attack") for id, count in most.items()))
    answer = yield Choose(
        rule, piece.side, prompt, str(first), options, who=piece.id, idle=piece.is_wild, evidence=shown
    )
    dealt: Counter[int] = Counter()
    for id in [each for each in marks if each != first] if answer == SPLIT else [int(answer)]:
        able = sorted((targets for targets in attacks if id in targets), key=len)  # the least free go first
        if able and answer == SPLIT:
            able = able[: (yield from _how_many(state, rule, striker, id, len(able)))]
        dealt[id] = len(able)
        attacks = list((Counter(attacks) - Counter(able)).elements())
    dealt += Counter(targets[0] for targets in attacks)
    if rule != "battle.melee":
        sent = (Sent(id, count, "attack") for id, count in dealt.items())
        shares = listed([f"{count} at {literal(state.pieces[id].name)}" for id, count in dealt.items()])
        yield Event(
            rule, piece.id, f"Attacks of {whose}, declared before any roll: {shares}.", None, (*sent,)
        )
    return dealt


def _rule_of_choice(state: State, striker: Striker, marks: Sequence[int]) -> str:
    if striker.part is Part.TEAM and any(id in state.combat.duelling for id in marks):
        return "challenge.chariot"
    return "monster.allocate" if any(_rides_monster(state, id) for id in marks) else "battle.melee"


def _all_at(state: State, most: dict[int, int], total: int) -> Iterator[Option]:
    for id, count in most.items():
        yield Option(str(id), f"{'All' if count == total else count} at {state.pieces[id].name}", id)


def _how_many(state: State, rule: str, striker: Striker, target: int, most: int) -> Step[int]:
    options = tuple(Option(str(count), str(count)) for count in range(most + 1))
    side, prompt = state.pieces[striker.piece].side, "How many attacks of {who} go at {whom}?"
    return int(
        (yield Choose(rule, side, prompt, "0", options, who=striker.piece, whom=target, evidence=(striker,)))
    )


def _rides_monster(state: State, id: int) -> bool:
    mount = state.pieces[id].mount
    return mount is not None and state.pieces[mount].kit.breed.is_monster
