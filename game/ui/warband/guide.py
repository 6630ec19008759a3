"""The help for the warbands and their builder."""

from game.ui.screens.help import Guide, listings, passage_on

FIRST_STEPS = (
    "Hire on the right, and the newcomer joins the roster on the left. Select him there, and the Gear, "
    "Mounts and Skills tabs show what he may have. A recruit brings a dagger at most, unless he is a hired "
    "sword, and a yellow mark shows who still lacks something. The + beside a group adds a henchman who is "
    "armed like the rest."
)
REFUSALS = (
    "A dimmed button is forbidden, and the red line says why. Click the name of the rule to read it. "
    "The foot of the page says whether the whole warband is legal."
)


def builders_guide() -> Guide:
    return Guide(
        "How to build a warband",
        [("First steps", FIRST_STEPS), ("What is forbidden", REFUSALS), passage_on("warband.build")],
        listings("shelf", "outfitting", "builder"),
    )
