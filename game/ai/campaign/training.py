"""The questions of an advance: a skill, WS or BS, and a new hero's skill lists."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.campaign.fitting import gain_from, gain_from_skill
from game.ai.campaign.outfitting import shoots
from game.ai.campaign.worth import A_SPELL, worth
from game.ai.chooser import Candidate
from game.engine.requests import Choose, Option
from game.rules.campaign import advancing
from game.rules.campaign.companies import Person
from game.rules.campaign.season import Season
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import RIDE
from game.rules.skirmish.roster.careers import Stat

BEFORE_ALL = 1000.0
A_NEW_SPELL = 2 * A_SPELL  # it has to make up for an advance, which a skill would count as
SKILLS_FROM_A_LIST = 3  # that a promoted henchman may hope to learn


def advances(season: Season, choose: Choose) -> Iterator[Candidate]:
    """Those of a group are all alike, so it does not matter which of them is promoted."""
    for option in choose.options:
        if choose.who is None:
            yield Candidate(option.key, 0.0, "one is as good as another")
        else:
            yield _weighed(season, season.people[choose.who], option)


def _weighed(season: Season, person: Person, option: Option) -> Candidate:
    key, hire, company = option.key, person.hire, season.companies[person.side]
    if key in list(Stat):
        grown = replace(hire, career=replace(hire.career, advances=(*hire.career.advances, Stat(key))))
        reason = (
            "it makes the most of his shooting" if shoots(hire) and key == Stat.BS else "it serves him best"
        )
        return Candidate(key, worth(grown, company.list) - worth(hire, company.list), reason)
    if key == advancing.A_SPELL:
        return Candidate(key, A_NEW_SPELL / len(hire.spells or [key]) ** 0.5, "he knows few spells")
    if on_list := [id for id, entry in catalogue.traits().items() if entry.list == key]:
        gains = sorted((gain_from_skill(id, hire, company.list) for id in on_list), reverse=True)
        return Candidate(key, sum(gains[:SKILLS_FROM_A_LIST]), f"{key} skills suit him and his gear")
    if key == f"{RIDE}-{hire.mount}":
        return Candidate(key, BEFORE_ALL, "he has a mount, and cannot yet ride it")
    gain = gain_from_skill(key, hire, company.list)
    for species in set(company.store) & set(catalogue.mounts()):
        if key == f"{RIDE}-{species}" and (more := gain_from(species, hire, company.list) or 0) > 0:
            return Candidate(key, gain + more, "there is a mount for him in the stable")
    return Candidate(key, gain, f"{option.label} suits him and his gear")
