"""The help for a campaign."""

from game.ui.screens.help import Guide, listings, passage_on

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
        listings("camp", "tale", "market", "outfitting", "campaign"),
    )
