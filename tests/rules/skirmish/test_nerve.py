import pytest

from game.engine.game import Outcome
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Mark, Where
from game.rules.skirmish.routing import losses, must_test
from tests.staging import BOAR, FAIL, PASS, Stage, foe, horse, man

ALL_MISS = (1, 1, 1)


def battered(captain, *others):
    models = captain, man("Hans", 4, 3, ld=6), man("Otto", 4, 5), man("Dead"), *others, foe("Grub", 20)
    return Stage(*models, phase="recovery", in_earnest=True)


def captain(x=4, y=12, **more):
    return man("Captain", x, y, role="leader", **{"ld": 9, **more})


def test_under_a_quarter_needs_no_rout_test_and_a_goblin_is_half_a_model():
    assert not must_test(battered(captain(), man("Fifth", 6)).state, 0)
    table = battered(captain(), man("Snik", skills="expendable"), man("Nub", 6, skills="expendable"))
    assert losses(table.state, 0) == (1.5, 5)


@pytest.mark.parametrize(
    ("leader", "value"),
    [
        (captain(), 9),
        (captain(ld=5), 5),
        (captain(state="knocked-down"), 9),
        (captain(state="stunned"), 7),
        (captain(None), 7),
    ],
)
def test_the_rout_test_is_on_the_leader_or_else_the_best_who_is_fit(leader, value):
    table = battered(leader).roll(*PASS)
    assert (table.needed("nerve.rout"), table.state.outcome) == ([f"{value} or less"], None)


def test_the_rout_test_comes_every_own_turn_and_he_may_withdraw_instead():
    table = battered(captain()).roll(*PASS).end_turn().end_turn().answer("withdraw")
    assert table.state.outcome == Outcome(1, "rout")


def test_a_warband_with_nobody_fit_to_test_routs():
    table = Stage(captain(state="stunned"), man("Dead"), foe("Grub", 20), phase="recovery", in_earnest=True)
    assert table.roll().state.outcome == Outcome(1, "rout")


def test_one_who_left_by_choice_counts_toward_the_size_but_lends_no_leadership():
    table = battered(captain()).roll(*PASS).move("Captain", 4, 14, leave=True).roll(*PASS)
    assert losses(table.state, 0) == (1, 4)
    assert table.needed("nerve.rout") == ["9 or less", "7 or less"]


def test_one_who_flees_off_the_table_is_out():
    table = Stage(man("Hans", 3, marks="fleeing"), phase="recovery").roll(*FAIL, 2, 2)
    assert (table["Hans"].where, losses(table.state, 0)) == (Where.OUT, (1, 1))


def test_a_fleeing_model_strikes_no_blows_and_runs_out_of_the_melee():
    table = Stage(man("Hans", 8, 9, marks="fleeing"), foe("Grub", 8, 4), side=1).charge("Grub", "Hans", 1)
    assert table.roll(1, 2)["Hans"].at == (8, 12)
    assert table.rollers("melee.hit") == ["Grub"]


def test_the_game_stops_unfinished_at_the_round_limit():
    table = Stage(man("Hans", 4), foe("Grub", 20), rounds=2).end_turn().end_turn().end_turn()
    assert table.state.outcome is None
    assert table.end_turn().state.outcome == Outcome(None, "round-limit", unfinished=True)


@pytest.mark.parametrize(
    ("leader", "value"),
    [
        (captain(15, 7), 9),
        (captain(15.1, 7), 7),
        (captain(12, 7, state="knocked-down"), 7),
        (captain(12, 7, marks="fleeing"), 7),
    ],
)
def test_a_steady_leader_lends_his_leadership_six_inches(leader, value):
    table = Stage(man("Hans", 8), leader, foe("Ghoul", 3, skills="fear")).charge("Hans", "Ghoul", *PASS)
    assert table.needed("nerve.fear") == [f"{value} or less"]


def test_the_player_may_keep_to_a_warriors_own_leadership():
    table = Stage(man("Hans", 8), captain(12, 7), foe("Ghoul", 3, skills="fear")).charge("Hans", "Ghoul")
    assert table.answer("own", *PASS).needed("nerve.fear") == ["7 or less"]


def outnumbered(*others, hans=None, mok=None, **keys):
    models = hans or man("Hans", 13), foe("Grub", 13.8, 6.4), mok or foe("Mok", 13.8, 7.6)
    return Stage(*models, *others, phase="melee", **keys)


@pytest.mark.parametrize(
    ("table", "dice"),
    [
        (lambda: outnumbered(man("Otto", 6)), ALL_MISS),
        (lambda: outnumbered(side=1), ALL_MISS),
        (lambda: outnumbered(mok=foe("Mok", 13.8, 7.6, state="knocked-down")), (1, 1)),
        (lambda: outnumbered(hans=man("Hans", 13, skills="frenzy")), (1, *ALL_MISS)),
    ],
    ids=["a friend near", "the enemy's turn", "one enemy down", "frenzied"],
)
def test_who_is_not_all_alone(table, dice):
    assert "nerve.all-alone" not in table().roll(*dice).until("charges").fired


@pytest.mark.parametrize("friend", [man("Otto", 5.9), man("Otto", 10, state="stunned")])
def test_a_friend_who_is_far_or_down_is_no_company(friend):
    table = outnumbered(friend).roll(*ALL_MISS, *PASS)
    assert (table.rollers("nerve.all-alone"), table["Hans"].at) == (["Hans"], (13, 7))


def test_one_who_is_floored_as_he_turns_does_not_flee():
    hans = outnumbered().roll(*ALL_MISS, *FAIL, 1, 4, 1)["Hans"]
    assert (hans.state, hans.at, hans.has(Mark.FLEEING)) == (Fate.KNOCKED_DOWN, (13, 7), False)


def test_an_enemy_who_cannot_strike_gets_no_parting_blow():
    table = outnumbered(mok=foe("Mok", 13, 8, state="reared", skills="ride", **BOAR))
    table.roll(1, 1, *FAIL, 1, 1, 1)
    assert table.rollers("wound.roll") == ["Grub"]
    assert table["Hans"].has(Mark.FLEEING)


def test_a_parting_blow_is_no_second_critical():
    table = outnumbered(hans=man("Hans", 13, w=5)).roll(1, 4, 6, 3, 1, *FAIL, 6, 1, 1, 1)
    assert table["Hans"].wounds == 2


def charged_by_a_ghoul(*dice, **hans):
    return Stage(man("Hans", 8, **hans), foe("Ghoul", 14, skills="fear"), side=1).charge(
        "Ghoul", "Hans", *dice
    )


def test_fear_leaves_only_sixes_and_for_one_round():
    table = charged_by_a_ghoul(*FAIL, 1, 6, 1, ws=6).roll(1)
    assert table.needed("melee.hit")[1:] == ["6+", "3+"]
    assert table.rollers("wound.roll") == ["Hans"]


def test_one_who_passes_his_fear_test_fights_as_usual():
    assert charged_by_a_ghoul(3, 4, 1, 1).needed("melee.hit") == ["4+", "4+"]


@pytest.mark.parametrize("hans", [{"skills": "fear"}, {"skills": "frenzy"}, {"state": "knocked-down"}])
def test_who_takes_no_test_when_a_horror_charges(hans):
    assert not charged_by_a_ghoul(**hans)["Hans"].has(Mark.AFRAID)


def test_charging_a_horror_takes_a_test_unless_he_is_one():
    ghoul = foe("Ghoul", 14, skills="fear")
    assert Stage(man("Hans", 8), ghoul).charge("Hans", "Ghoul", 3, 4)["Hans"].has(Mark.CHARGED)
    assert Stage(man("Hans", 8, skills="fear"), ghoul).charge("Hans", "Ghoul")["Hans"].has(Mark.CHARGED)


def test_one_who_dared_not_charge_stays_put_but_may_shoot():
    table = Stage(man("Hans", 8, gear="bow"), foe("Ghoul", 14, skills="fear"), foe("Grub", 1, 1))
    table.charge("Hans", "Ghoul", *FAIL)
    assert table.refuses("nerve.fear", "charge", "Hans", target="Grub")
    assert table.shoot("Hans", "Ghoul", 1)["Hans"].at == (8, 7)


def test_a_stupid_model_in_melee_neither_strikes_nor_casts_until_its_next_turn():
    table = Stage(
        man("Lump", 8, skills="stupidity", spells="luck-of-shemtek"), foe("Grub", 9), phase="recovery"
    )
    assert table.roll(*FAIL).refuses("nerve.stupidity", "cast", "Lump")
    table.roll(1).roll(1).roll(*PASS, 1)
    assert table.rollers("melee.hit") == ["Grub", "Grub", "Lump"]


@pytest.mark.parametrize(("x", "die", "ends"), [(8, 3, 10), (8, 4, 8), (22.5, 3, 23.5)])
def test_a_stupid_model_shambles_or_stands_and_never_leaves_the_table(x, die, ends):
    table = Stage(man("Lump", x, skills="stupidity"), phase="recovery").roll(*FAIL, die)
    assert table["Lump"].at == pytest.approx((ends, 7), abs=0.11)


def test_frenzy_doubles_attacks_but_not_the_second_weapons():
    table = Stage(man("Hans", 8, gear="axe club", a=2, skills="frenzy"), foe("Grub", 9), phase="melee")
    assert [len(rolled.faces) for rolled in table.roll(*[1] * 5).rolls()] == [4, 1]


def test_frenzy_compels_and_protects_only_within_charge_reach():
    table = Stage(man("Hans", 4, skills="frenzy stupidity"), foe("Grub", 13.5), phase="recovery").roll(*PASS)
    assert table.until("movement")["Hans"].at == (4, 7)
    table = Stage(man("Hans", 4, skills="frenzy stupidity"), foe("Grub", 12.5), phase="recovery")
    assert table.until("movement")["Hans"].has(Mark.CHARGED)


def boys(*others):
    return Stage(man("Durg", 4, skills="animosity"), *others, phase="recovery")


def test_animosity_is_not_rolled_in_melee():
    assert "warband.animosity" not in boys(foe("Hans", 5)).until("shooting").fired


@pytest.mark.parametrize("temper", [1, 2, 5])
def test_a_squabbler_or_a_brawler_with_nobody_in_reach_loses_his_turn(temper):
    table = boys(man("Far", 14, skills="animosity"), man("Boss", 6)).roll(1, 2, temper)
    assert table.refuses("warband.animosity", "move", "Durg", to=[5, 5])


def test_a_show_off_gets_an_extra_move_and_then_must_charge():
    table = boys(foe("Hans", 16)).roll(1, 6)
    assert table["Durg"].at == pytest.approx((8, 7))
    assert table.until("movement")["Durg"].has(Mark.CHARGED)
    assert boys(foe("Hans", 22)).roll(1, 6).move("Durg", 12, 7)["Durg"].at == (12, 7)


@pytest.mark.parametrize("decoy", ["Far", "Nag"])
def test_one_who_must_charge_cannot_dodge_it(decoy):
    stage = Stage(man("Al", 2, skills="frenzy"), foe("Og", 2, 3), foe("Far", 21), horse("Nag", 2, 11, side=1))
    assert stage.refuses("nerve.frenzy", "charge", "Al", target=decoy)


@pytest.mark.parametrize("temper", [1, 6])
def test_an_orc_who_has_just_stood_can_only_squabble(temper):
    orc, mate = man("Al", 2, skills="animosity", state="knocked-down"), man("Bo", 8, skills="animosity")
    stage = Stage(orc, mate, foe("Og", 20), phase="recovery").roll(1, 2, temper)
    assert (stage["Al"].at, stage["Al"].has(Mark.SQUABBLING)) == ((2, 7), True)
