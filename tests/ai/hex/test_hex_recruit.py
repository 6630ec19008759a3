"""The recruit's mistakes on hexes. The veteran's tests have it do better in the same places."""

from game.ai import player_for
from game.rules.hex.declaring import intentions_for, request_for_declarations
from game.rules.hex.plotting import course_for, request_for_plots
from tests.ai.hex.test_hex_veteran import SEEDS, knight
from tests.rules.hex.field import Field, barrier, foe, man, melee


def answers(state, request):
    return [player_for("recruit", 0, seed, "hex").answer(state, request(state, 0)) for seed in SEEDS]


def plots(field):
    return [answer.men[0] for answer in answers(field.next_move().state, request_for_plots)]


def test_it_does_not_dodge_a_blow_from_behind():
    state = melee(man("Al", 10, weapons="dagger"), foe("Bo", 7, weapons="spear", facing=0)).state
    declared = [intentions_for(state, 0, each)[0] for each in answers(state, request_for_declarations)]
    assert not any(each.dodges for each in declared)


def test_it_clings_to_its_lance_at_close_quarters():
    field = Field(knight("Al", 10), foe("Bo", 14, weapons="dagger", armour="pl", down=2))
    assert {course_for(field.state, plot).man.weapon.id for plot in plots(field)} == {"lance"}


def test_a_footman_leaves_his_hedge_to_meet_a_rider():
    field = Field(man("Al", 21, weapons="spear"), knight("Bo", 55, side=1), barriers=barrier(20))
    for plot in plots(field):
        poses = course_for(field.state, plot).track.poses
        assert len({pose.at for pose in poses}) > 2
