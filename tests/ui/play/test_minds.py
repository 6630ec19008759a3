from game.scenarios.scenario import load_scenario
from game.ui.play.minds import Minds


def test_the_ai_answers_alike_in_its_own_process():
    scenario = load_scenario("finders-keepers")
    match = scenario.match({}, ("veteran", "random"), seed=4)
    game, apart, here = scenario.setup().game(match.seed), Minds(match), Minds(match, in_process=True)
    try:
        for _ in range(20):
            choose = game.advance()
            answer = here.ask(game, choose).result()
            assert apart.ask(game, choose).result(timeout=60) == answer
            game.answer(answer)
    finally:
        apart.close()
    assert game.state.turn
