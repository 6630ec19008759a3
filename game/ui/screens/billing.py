"""What the set-up screen says of the match that has been chosen."""

from game.rules.ruleset import SIDES
from game.scenarios.match import PERSON
from game.ui import keys
from game.ui.screens.draft import Draft
from game.ui.screens.herald import herald_for

FAIR_SHARE = 0.9  # ratings as near as this need no remark
ABOUT_RATINGS = "A rating counts heads, mounts and experience. The arrows by a warband's name bring another."
IF_STUCK = "In the battle, {} gives a hint, and {} says how to win and lists the keys. The game saves itself."


def who_plays(draft: Draft) -> str:
    people = _people(draft)
    if len(people) == 1:
        return f"You lead {draft.forces[people[0]].name} against the computer."
    return (
        "Two players take turns at this screen."
        if people
        else "The computer plays both sides, and you watch."
    )


def ratings(draft: Draft) -> str:
    """Nothing unless they are far apart."""
    herald = herald_for(draft.scenario.ruleset)
    rated = [herald.parade(draft.forces[side], side).rating for side in SIDES]
    if min(rated) >= FAIR_SHARE * max(rated):
        return ""
    if len(people := _people(draft)) == 1:
        own, other = rated[people[0]], rated[1 - people[0]]
        return f"You are the {'underdog' if own < other else 'favourite'}, rated {own} against {other}."
    return f"The sides are rated {rated[0]} and {rated[1]}."


def welcome(draft: Draft) -> dict[str, str]:
    """A few passages, by their headings."""
    odds = {"The odds": f"{uneven} {ABOUT_RATINGS}"} if (uneven := ratings(draft)) else {}
    return odds | {
        "Giving orders": herald_for(draft.scenario.ruleset).first_steps,
        "If you are stuck": IF_STUCK.format(*map(keys.group("play").key, ("hint", "help"))),
    }


def _people(draft: Draft) -> list[int]:
    return [side for side in SIDES if draft.players[side] == PERSON]
