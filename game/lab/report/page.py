"""Gathers what the templates show, and fills them in."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment

from game.files.pages import templates_in, typeface
from game.lab.report.atlas import Atlas, PictureOf, Plan
from game.lab.report.heat_maps import HeatMaps, heat_maps
from game.lab.report.lengths import length_plot
from game.lab.report.replays import replay_of
from game.lab.report.rule_use import ChapterUse, rule_use
from game.lab.statistics import Rate
from game.lab.study import Study, Trial
from game.lab.verdict import ending_in_words, judgement
from game.rules.common.words import counted

MOST_IN_FULL = 6  # of a sweep's values; more would make the page heavy and slow to draw
MOST_ERRORS_LISTED = 100


class Extras(NamedTuple):
    """What a trial that is shown in full has beyond its figures."""

    lengths: str
    plan: Plan
    heat: HeatMaps
    chapters: list[ChapterUse]


def report(study: Study, picture_of: PictureOf, folder: Path | None = None) -> bytes:
    """`folder` is where the page will lie. The notable games' records are named from there."""
    atlas = Atlas(picture_of)
    extras = {place: _extras(study.trials[place], atlas) for place in _shown_in_full(study)}
    errors = [(trial.label, error) for trial in study.trials for error in trial.findings.failed_games]
    template = _templates().get_template("report.html")
    page = template.render(
        study=study,
        extras=extras,
        plans=atlas.plans,
        replays=[replay_of(each.record, folder or Path()) if each.record else None for each in study.notable],
        errors=errors[:MOST_ERRORS_LISTED],
        error_count=len(errors),
        typeface=typeface("Bold"),
    )
    return page.encode(errors="replace")


def _shown_in_full(study: Study) -> list[int]:
    """The one that leads, and the fairest of the others."""
    played = [place for place, trial in enumerate(study.trials) if trial.tally.results]
    played.sort(
        key=lambda at: (at != study.featured, at != study.fairest, study.trials[at].findings.balance.tilt)
    )
    return played[:MOST_IN_FULL]


def _extras(trial: Trial, atlas: Atlas) -> Extras:
    return Extras(
        length_plot(trial.tally, trial.findings.length),
        atlas.plan_of(trial.table_map),
        heat_maps(trial.tally),
        rule_use(trial.tally, trial.findings.rules_not_in_play),
    )


@cache
def _templates() -> Environment:
    templates = templates_in("report")
    templates.globals.update(Rate=Rate, judgement=judgement)
    templates.filters.update(
        counted=counted, ending=ending_in_words, percent="{:.0%}".format, along="{:.1%}".format
    )
    return templates
