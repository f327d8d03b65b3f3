"""What the Python binding promises a game that is careless or unlucky. Run it beside the tavern."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from intermezzo import Challenges, Gesture, IntermezzoError, Look, Message, PadButton


def tavern() -> Challenges:
    return Challenges("saves/a", "tavern/tavern.json", "tavern/skin", {"arcade": True})


def forfeit(game: Challenges) -> None:
    game.start("chess", tier="wren", stakes={"loss": {"gold": -7}})
    game.send("input", input={"control": "resign"})


def fails(cause: str, action: Callable[[], object]) -> None:
    try:
        action()
    except IntermezzoError as error:
        assert cause in str(error), error
    else:
        raise AssertionError(f"nothing failed with {cause!r}")


def careless(_: Message) -> None:
    game.data = (game.data or "") + "Käse♞"
    game.update(0)
    game.keep()
    raise IntermezzoError("my own fault")


if sys.argv[1:] == ["die"]:
    game = tavern()
    game.on_payout = lambda _: os.kill(os.getpid(), signal.SIGKILL)
    forfeit(game)

with tavern() as game:
    fails("saves", tavern)
    fails("nobody", lambda: game.start("nobody"))
    game.on_payout = careless
    fails("my own fault", lambda: forfeit(game))
    game.update(1)
    assert game.wallet == {"gold": -7}

with tavern() as game:
    assert (game.wallet, game.data) == ({"gold": -7}, "Käse♞")
    cues: list[str] = []
    game.on_cue = cues.append
    game.start("lessons", tier="rook")
    game.look = Look.BOARD_ALONE
    assert game.draw(400, 400) and not game.draw(400, 400) and game.cell_bounds("h8") is None
    for cell, gesture in ("c1", Gesture.DOWN), ("c4", Gesture.UP):
        x, y, _, _ = game.cell_bounds(cell) or (0, 0, 0, 0)
        assert game.point(gesture, x + 5, y + 5)
    game.update(5)
    assert (game.sound(cues[0]) or b"").startswith(b"RIFF") and game.pad(PadButton.UP)
    game.set_language("de")
    assert game.view and game.view["play"]["tierLabel"] == "Der Turm", game.view

    Path("saves").rename("away")
    Path("saves").touch()
    fails("saving", lambda: forfeit(game))
    fails("saving", game.close)
    Path("saves").unlink()
    Path("away").rename("saves")
    game.send("input", input={"control": "resign"})
    assert game.wallet == {"gold": -14}

subprocess.run([sys.executable, __file__, "die"], check=False)
with tavern() as game:
    assert game.wallet == {"gold": -14}
    game.update(0)
    assert game.wallet == {"gold": -21}
print("Python keeps its promises.")
