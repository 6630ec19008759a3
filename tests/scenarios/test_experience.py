from game.engine.dice import ScriptedDice
from game.engine.resolver import resolve
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.parts import Experience


def test_animals_zombies_and_ogres_gain_none():
    state = load_scenario("finders-keepers").setup(["undead", "skaven"]).opening()
    dull = [m for m in state.models if m.kit.species or m.warrior.people in ("zombie", "rat-ogre")]
    settled = resolve(Experience(rule="finders.experience").settle(state), ScriptedDice([])).result
    rewarded = {award.to for award in settled.awards}
    assert {"zombie", "rat-ogre"} <= {model.warrior.people for model in dull}
    assert rewarded
    assert rewarded.isdisjoint(model.warrior.group or model.name for model in dull)
