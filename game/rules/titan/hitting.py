"""From shots or blows to hits, and on to their toll. No geometry."""

from game.engine.dice import Dice
from game.engine.readings import Successes
from game.engine.requests import Each, Event, Modifier, Roll, Step
from game.rules.common.purposes import TO_HIT
from game.rules.common.rolls import again
from game.rules.common.words import counted
from game.rules.titan import armour, wounding
from game.rules.titan.attacks import Toll, Victim, Volley
from game.rules.titan.evidence import Blast

RULE, BLAST = "titan.attack", "colossal.blast"
ALWAYS_HITS = 6


def attack(toll: Toll, attempt: tuple[Volley, Victim]) -> Step[Toll]:
    volley, victim = attempt
    if toll.is_fatal(victim):
        return toll
    hits = yield from hits_of(volley, victim.id, toll.models_left(victim))
    return (yield from land(toll, volley, victim, hits))


def hits_of(volley: Volley, target: int, models: int) -> Step[int]:
    """How many rolls to wound, or to penetrate, it gives on a unit of so many models."""
    if volley.weapon.blast is None:
        hits: int = yield hit_roll(volley, target, volley.shots)
    else:
        hits = yield Each(_shell, 0, ((volley, target, models),) * volley.shots)
    return hits


def land(toll: Toll, volley: Volley, victim: Victim, hits: int) -> Step[Toll]:
    if not hits:
        return toll
    return (
        yield from (armour.batter if victim.sheet.is_vehicle else wounding.wound)(toll, volley, victim, hits)
    )


def can_harm(volley: Volley, victim: Victim) -> bool:
    return not victim.sheet.is_vehicle or armour.can_glance(volley, victim)


def hit_roll(volley: Volley, target: int, shots: int) -> Roll:
    skill = Modifier(RULE, 0, f"{'BS' if volley.weapon.is_gun else 'WS'} {volley.skill}+")
    reading = Successes(volley.skill, "hit", "hits", surest=ALWAYS_HITS)
    purpose = f"{TO_HIT}, {volley.weapon.name.lower()}"
    return Roll(RULE, volley.by, purpose, Dice(shots), reading, (skill, *volley.modifiers), target)


def _shell(rolls: int, shot: tuple[Volley, int, int]) -> Step[int]:
    volley, target, models = shot
    assert volley.weapon.blast is not None
    roll, (direct, stray) = hit_roll(volley, target, 1), volley.weapon.blast
    if (yield roll):
        most, how = direct, "A hit"
    elif (yield again(roll, Modifier(BLAST, 0, "A miss is re-rolled"))):
        most, how = stray, "A hit on the re-roll"
    else:
        yield Event(BLAST, volley.by, "The shell goes wide.", target, (Blast(target, 0, direct),))
        return rolls
    given = min(most, models)
    text = f"{how} gives {counted(given, 'wound roll')}"
    text += "." if given == most else f": up to {most}, but no more than the target has models."
    yield Event(BLAST, volley.by, text, target, (Blast(target, given, most),))
    return rolls + given
