"""The other two engines hand over each batch of a compressed stream as it comes."""

from tests.support.client import Game
from tests.support.lockstep import ALL_BY_ONE_STREAM, LOCKSTEP


def test_each_batch_arrives_at_once(driver, api):
    game = Game.dealt(api)
    driver.get(f"{api.server.url}/")
    driver.set_script_timeout(120)
    script = f"""
        const [id, tokens] = arguments;
        return import("/client.js").then(({{ Referee }}) =>
            ({LOCKSTEP})(new Referee(), id, tokens));
    """
    assert driver.execute_script(script, game.id, game.tokens) == ALL_BY_ONE_STREAM
