"""Compares the end of a lesson with what its file expects."""

from collections import Counter

from game.files.errors import within
from game.files.names import slug
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import touching
from game.rules.skirmish.model import Model
from game.rules.skirmish.state import EXPERIENCE, State
from game.scenarios.lessons.script import compare
from game.scenarios.lessons.stagers import check_each, check_winner, compare_places
from game.scenarios.skirmish.lesson import Ending, Expected, Lesson
from game.scenarios.skirmish.staging import named


def check_expectations(lesson: Lesson, state: State) -> None:
    check_each(lesson.expect, lambda name, expected: _check_model(state, named(state, name), expected))
    compare("left-lying", lesson.left_lying, sum(counter.at is not None for counter in state.counters))
    if lesson.ending:
        with within("ending"):
            _check_ending(state, lesson.ending)


def _check_model(state: State, model: Model, expected: Expected) -> None:
    base = model.base
    known_as = model.warrior.group or model.name
    earned = (
        award.amount
        for award in state.awards
        if (award.side, award.to, award.what) == (model.side, known_as, EXPERIENCE)
    )
    compare("state", expected.state, "standing" if model.state is Fate.UNHARMED else model.state.word)
    compare("where", expected.where, model.where)
    compare_places(expected.at, base.at if base else None)
    compare("level", expected.level, base and base.level)
    compare("wounds", expected.wounds, model.wounds)
    compare("mounted", expected.mounted, model.mount is not None)
    compare("side", expected.side, model.side)
    compare("led-by", _slug(expected.led_by), _name_of(state, model.drover))
    compare("tied-to", _slug(expected.tied_to), _name_of(state, model.tied_to))
    compare("bolting", expected.bolting, model.bolting is not None)
    compare(
        "touching",
        _slugs(expected.touching),
        base and _slugs(tuple(other.name for other in touching(state, model))),
    )
    compare("marks", sorted(expected.marks), sorted(expected.marks & model.marks))
    compare("no-marks", [], sorted(expected.no_marks & model.marks))
    compare("carrying", expected.carrying, len(state.carried_by(model)))
    compare("spells", _slugs(expected.spells), sorted(spell.id for spell in model.spells))
    compare("experience", expected.experience, sum(earned))


def _check_ending(state: State, ending: Ending) -> None:
    if state.outcome:
        compare("cause", slug(ending.cause), state.outcome.cause)
    check_winner(ending.winner, state.outcome)
    winners = None if ending.winner is None else state.setting.warbands[ending.winner]
    spoils: Counter[str] = Counter()
    for award in state.awards:
        if award.to == winners:
            spoils[slug(award.what)] += award.amount
    compare("spoils", ending.spoils, dict(spoils))


def _name_of(state: State, id: int | None) -> str:
    return "" if id is None else slug(state.models[id].name)


def _slug(name: str | None) -> str | None:
    return None if name is None else slug(name)


def _slugs(names: tuple[str, ...] | None) -> list[str] | None:
    return None if names is None else sorted(map(slug, names))
