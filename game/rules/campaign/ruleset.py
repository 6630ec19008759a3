"""The campaign's rules, as the engine sees them."""

from collections.abc import Callable, Sequence

from game.engine.requests import Step
from game.rules.campaign import (
    advancing,
    aftermath,
    captives,
    exploring,
    fielding,
    finding,
    injuries,
    paying,
    pit,
    regrouping,
    rounds,
    trading,
)
from game.rules.campaign.companies import Person
from game.rules.campaign.season import Do, Season
from game.rules.common.adapter import AgendaRules

RULES: dict[Do, Callable[..., Step[Season]]] = {
    Do.BEGIN_ROUND: rounds.begin_round,
    Do.MUSTER: fielding.muster,
    Do.FIGHT: aftermath.fight,
    Do.INJURE: injuries.injure,
    Do.STABLE: injuries.stable,
    Do.CAPTIVES: captives.settle,
    Do.REGROUP: regrouping.regroup,
    Do.EXPERIENCE: advancing.award_experience,
    Do.ADVANCE: advancing.advance,
    Do.REWARDS: paying.collect_rewards,
    Do.EXPLORE: exploring.explore,
    Do.FIND: finding.find,
    Do.SELL: paying.sell_wyrdstone,
    Do.UPKEEP: paying.pay_upkeep,
    Do.MARKET: trading.trade,
    Do.MAKE_READY: regrouping.make_ready,
    Do.END_ROUND: rounds.end_round,
}


class CampaignRules(AgendaRules[Season]):
    def cast(self, state: Season) -> Sequence[Person]:
        return state.people

    def name(self, state: Season, piece: int) -> str:
        return pit.HIS_NAME if piece == pit.PIT_FIGHTER else super().name(state, piece)


CAMPAIGN = CampaignRules(RULES)
