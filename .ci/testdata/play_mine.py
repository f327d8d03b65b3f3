"""Plays an example's gold mine as a person would, and kills it along the way: play_mine.py SAVE_FILE COMMAND..."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

PRIZE = 1000  # more than the mine digs before the alarm
signal.alarm(300)
path, command = Path(sys.argv[1]), sys.argv[2:]


class Game:
    def __enter__(self):
        self.process = subprocess.Popen([*command, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def see(self, text):
        for line in self.process.stdout:
            if text in line:
                return line
        sys.exit(f"The game ended without showing {text!r}.")


def saved():
    return json.loads(path.read_bytes())


def lock():
    """The record of the puzzle under way, which holds its answer."""
    return json.loads(saved()["challenges"]).get("unfinished", {}).get("door", {}).get("record")


def wait_until(condition):
    while not condition():
        time.sleep(0.02)


def expect_one_prize():
    with Game() as game:
        game.type("")
        gold = int(game.see("Gold:").split()[1])
        game.type("quit")
        assert game.process.wait() == 0
    assert gold // PRIZE == 1 and saved()["paid"] == [] and "unpaid" not in json.loads(saved()["challenges"]), saved()


with Game() as game:
    game.see("♞ Your pick strikes a locked chest.")
    wait_until(lambda: path.exists() and saved()["gold"] > 0)
    game.type("menu")
    game.type(game.see(". Chess Lock")[0])
    game.see("+1000 gold")
    game.type("")
    game.see("to move")
    wait_until(lock)

ticket, solution = lock()["ticket"]["id"], lock()["setup"]["data"]["puzzles"][0]["solution"]
with Game() as game:
    game.see("to move")
    game.type("Käse♞")
    game.see("Käse♞")
    for played in range(0, len(solution), 2):
        wait_until(lambda: not (record := lock()) or len(record["actions"]) == played)
        if lock():  # the first move may be enough
            game.type(solution[played])
    wait_until(lambda: saved()["gold"] >= PRIZE)
expect_one_prize()

# The file as it is when the game dies between writing the gold and saying "paid".
state, challenges = saved(), json.loads(saved()["challenges"])
challenges["unpaid"] = [{"id": ticket, "game": "door", "tier": "lock", "result": "win", "reward": {"gold": PRIZE}}]
path.write_text(json.dumps({**state, "paid": [ticket], "challenges": json.dumps(challenges)}))
expect_one_prize()
print(f"{Path(command[-1]).name} found a chest, was killed twice, and paid for it once.")
