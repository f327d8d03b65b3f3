"""Plays an example to a paid win, and kills it along the way: play_tavern.py PAGE SAVE TOP COMMAND...

The moves are those of the manual's PAGE. TOP is where the picture begins in the window, or "text" if there is none.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from intermezzo import Challenges

page, save, top, command = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], sys.argv[4:]
moves = re.findall(r"`([a-h][1-8][a-h][1-8])`", page.read_text().split("The lesson's moves are")[1])
output = Path("output.txt")


def kept() -> dict[str, Any]:
    file: dict[str, Any] = json.loads(save.read_bytes()) if save.exists() else {"save": "{}", "data": {}}
    return {**json.loads(file["save"]), **file["data"]}


def played() -> int | None:
    lesson = kept().get("unfinished", {}).get("lessons")
    return sum(action != "next" for action in lesson["record"]["actions"]) if lesson else None


def wait(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"Waited in vain for {what}. The game said:\n{output.read_text()}")
        time.sleep(0.05)


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, capture_output=True, text=True, timeout=60).stdout


class Player:
    def __init__(self, game: "subprocess.Popen[str]") -> None:
        self.game = game
        if top == "text":
            prompts = output.read_text().count("Gold:")
            wait("a prompt", lambda: output.read_text().count("Gold:") > prompts)
        else:
            self.window = xdotool("search", "--sync", "--onlyvisible", "--name", "Crooked Rook").split()[0]
            xdotool("windowfocus", "--sync", self.window, "sleep", 2)

    def enter(self, text: str) -> None:
        if top == "text":
            print(text, file=self.game.stdin, flush=True)
        else:
            xdotool("key", *text, "Return")

    def drag(self, move: str) -> None:
        with tempfile.TemporaryDirectory() as folder, Challenges(f"{folder}/save", "tavern/tavern.json", "tavern/skin") as twin:
            twin.start("lessons", tier="rook")
            twin.draw(960, 640)
            for cell, button in (move[:2], "mousedown"), (move[2:], "mouseup"):
                x, y, width, height = twin.cell_bounds(cell) or sys.exit(f"{cell} is not drawn")
                xdotool("mousemove", "--window", self.window, x + width // 2, int(top) + y + height // 2, "sleep", 0.2, button, 1)

    def play(self, first: int, end: int) -> None:
        for number, move in list(enumerate(moves))[first:end]:
            wait(f"the turn of {move}", lambda: played() == number)  # noqa: B023
            if top != "text":
                time.sleep(2)  # a solved board stays for a moment
            (self.drag if number == 0 and top != "text" else self.enter)(move)
        wait("the last move", lambda: played() in (end, None))


@contextmanager
def killed_afterwards() -> Iterator[Player]:
    with output.open("a") as log, subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log, text=True) as game:
        try:
            yield Player(game)
        finally:
            game.kill()


with killed_afterwards() as player:
    player.enter("")
    player.play(0, 3)
assert played() == 3 and not kept()["wallet"], kept()
with killed_afterwards() as player:
    player.play(3, len(moves))
    wait("the gold", lambda: kept()["wallet"])
    if top != "text":
        time.sleep(2)
        subprocess.run(["import", "-window", player.window, "won.png"], check=True)
        colours = int(subprocess.check_output(["identify", "-format", "%k", "won.png"]))
        assert colours > 30, f"the window has only {colours} colours"
with killed_afterwards() as player:
    time.sleep(1)
    assert player.game.poll() is None, output.read_text()
assert kept()["wallet"] == {"gold": 5} and not kept().get("unpaid"), kept()
assert len(re.findall("^Won", output.read_text(), re.MULTILINE)) == 1, output.read_text()
print(f"{page.name}: killed in the lesson and after it, and paid once.")
