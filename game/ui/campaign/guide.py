"""The help for a campaign."""

from game.ui.screens.help import Guide, passage_on
from game.ui.warband.guide import OUTFITTING_KEYS

THE_MARKET = (
    "Hire and buy as in the builder. A rare thing must be found first: each hero who did not go out of "
    "action may look for one, on the Hunt tab. What is taken off a warrior goes to the Store."
)
SAVING = "The campaign saves itself after every roll and choice, so leave when you like. No roll comes again."


def campaigns_guide() -> Guide:
    return Guide(
        "How to play a campaign",
        [
            passage_on("campaign.goal"),
            passage_on("campaign.battle"),
            ("The market", THE_MARKET),
            ("Saving", SAVING),
        ],
        {
            "In camp": [
                ("1 to 9", "Meet a rival"),
                ("F", "Fight the battle"),
                ("V", "Watch the AI fight it"),
                ("S", "Let the AI settle it, unseen"),
            ],
            "After a battle": [
                ("Space", "Roll, or go on"),
                ("R", "Roll the rest, up to a choice"),
                ("1 to 9", "Take an option"),
                ("A", "Ask for advice; again to take it"),
            ],
            "At the market": [*OUTFITTING_KEYS, ("Enter", "Leave the market")],
            "At any time": [("W", "The warband, and its tales"), ("Esc", "Leave the campaign")],
        },
    )
