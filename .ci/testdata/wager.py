"""A staked game on a clock against a character, in Russian, through the C library: wager.py FOLDER

It is played twice: by one process, and by a series of processes that are killed along the way.
Both must come to the same game, with the same lines and clocks, and pay once.
"""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

from intermezzo import Intermezzo

PRIZE, THINKING_MS = 70, 6000
LINES = {
    "greeting": [("Sit down.", "Садитесь.")],
    "capture": [("Mine.", "Моё."), ("Thank you.", "Благодарю.")],
    "captured": [("Overboard!", "За борт!"), ("Take it.", "Берите."), ("Again?", "Опять?")],
    "own-blunder": [("A leak.", "Течь."), ("Oh dear.", "Ох."), ("Not that.", "Не то.")],
    "loss": [("Sunk.", "Иду ко дну.")],
}
OLGA = {"id": "olga", "label": "Olga", "portrait": "olga", "rating": 700,
        "lines": {occasion: [english for english, _ in lines] for occasion, lines in LINES.items()}}
WORDS = {"tier.olga": "Ольга", "reward.gold": "{amount} золота"} | {
    f"chess.tier.olga.{occasion}.{n}": russian for occasion, lines in LINES.items() for n, (_, russian) in enumerate(lines, 1)}
SETTINGS = {"language": "ru", "words": WORDS, "economy": "host", "keepUnfinished": True, "keepResult": True, "ratings": True,
            "offerReview": True, "games": [{"id": "chess", "drawOffers": True, "tiers": [OLGA]}]}
TERMS = {"game": "chess", "id": "wager", "seed": "7", "options": {"clock": "10+2"},
         "stakes": {"win": {"gold": PRIZE}, "loss": {"gold": -30}}}

# Every other string of a view or an event is for the player to read.
FOR_PROGRAMS = {"accent", "action", "by", "code", "control", "cursor", "facts", "fault", "focus", "game", "id", "kind", "marks",
                "messageId", "motions", "mover", "noticeId", "piece", "portrait", "reason", "result", "side", "tags", "ticket",
                "tier", "tone", "cue", "group", "input", "occasion"}
MOVE = re.compile(r"[a-h]?[1-8]?x?[a-h][1-8]")


def english_in(value):
    if isinstance(value, str):
        return re.findall(r"[A-Za-z]{2,}", MOVE.sub(" ", value))
    if isinstance(value, dict):
        if "label" in value:  # an action, whose text is what a program sends
            value = value | {"text": ""}
        value = [part for key, part in value.items() if key not in FOR_PROGRAMS]
    return [word for part in value for word in english_in(part)] if isinstance(value, list) else []


class Caller:
    """Keeps its save and its gold in one file, as docs/protocol.md asks, and is killed at the moment named."""

    def __init__(self, path, fatal_moment):
        self.path, self.fatal_moment, self.library, self.play = path, fatal_moment, Intermezzo(), None
        self.state = json.loads(path.read_text()) if path.exists() else {"save": "", "gold": 0, "paid": [], "heard": []}
        self.send("open", save=self.state["save"], **SETTINGS)

    def keep(self, **changes):
        self.state |= changes
        self.path.write_text(json.dumps(self.state))

    def reach(self, moment):
        if moment == self.fatal_moment:
            self.keep(seats=None if self.play is None or "end" in self.play else self.seats())
            os.kill(os.getpid(), signal.SIGKILL)

    def seats(self):
        return [self.play["top"], self.play["bottom"]]

    def send(self, op, refused=None, **keys):
        reply = self.library.exchange(op, **keys)
        assert reply.get("error", {}).get("messageId", reply.get("error")) == refused, (op, keys, reply.get("error"))
        english = english_in([reply.get(key) for key in ("view", "events", "status", "error")])
        assert not english, (english, reply)
        if reply.get("view"):
            self.play = reply["view"]["play"]
        heard = [event["text"] for event in reply.get("events", []) if event["kind"] == "speech"]
        self.keep(save=reply.get("save", self.state["save"]), heard=self.state["heard"] + heard)
        for payout in reply.get("payouts", []):
            self.reach("before paying")
            if payout["id"] not in self.state["paid"]:
                self.keep(gold=self.state["gold"] + payout["reward"]["gold"], paid=self.state["paid"] + [payout["id"]])
            self.reach("before saying paid")
            self.send("paid", id=payout["id"])
        return reply

    def take_turn(self, adviser):
        record = self.send("record")["record"]
        move = len(record["actions"]) // 2 + 1
        self.send("advance", ms=THINKING_MS - record.get("elapsed", 0))
        self.reach(f"thinking about move {move}")
        self.send("input", input={"control": "hint"}, refused="refused.staked")
        adviser.exchange("start", game="chess", seed="1", options={"fen": self.play["facts"]["position"]})
        hint = adviser.exchange("input", input={"control": "hint"})["view"]["play"]["hint"]
        self.send("input", input={"control": "type", "text": hint.split()[-1]})  # with a Russian piece letter
        self.reach(f"waiting after move {move}")

    def play_on(self):
        if seats := self.state.get("seats"):
            assert self.seats() == seats, f"The seats were {seats}, and came back as {self.seats()}."
        if "ticket" not in self.state:
            self.keep(ticket=self.send("start", **TERMS)["ticket"])
        adviser = Intermezzo()
        adviser.exchange("open", language="ru", history=0)
        while self.play and "end" not in self.play:
            if self.play.get("waiting"):
                self.send("advance", ms=250)
            else:
                self.take_turn(adviser)

    def look_back(self):
        self.send("review", id="wager")
        self.send("advance", ms=60_000)
        faults = [point["step"] for point in self.play["end"]["review"]["points"] if "fault" in point]
        self.send("input", input={"control": "seek", "index": faults[0]})
        record = self.send("record")["record"]
        verdict = self.send("verify", ticket=self.state["ticket"], record=record)["verdict"]
        self.keep(record=record, worth=verdict.get("reward"), pgn=self.send("export")["file"]["text"], stats=self.send("profile")["profile"])


def run(path, fatal_moments):
    for moment in [*fatal_moments, "never"]:
        code = subprocess.run([sys.executable, __file__, path, moment], check=False).returncode
        assert code == (0 if moment == "never" else -signal.SIGKILL), f"The caller that was to die {moment} ended with {code}."
    state = json.loads(path.read_text())
    assert "unpaid" not in json.loads(state["save"])
    return {key: state[key] for key in ("gold", "worth", "heard", "record", "pgn", "stats")}


def main(folder):
    deaths = ["thinking about move 1", "waiting after move 4", "thinking about move 9", "before paying", "before saying paid"]
    spared, killed = run(folder / "spared.json", []), run(folder / "killed.json", deaths)
    for key in spared:
        assert killed[key] == spared[key], f"Its {key} is {killed[key]}, but without the kills {spared[key]}."
    heard = killed["heard"]
    assert killed["gold"] == PRIZE and killed["worth"] == {"gold": PRIZE}, killed
    assert len(set(heard)) == len(heard) > 3 and (heard[0], heard[-1]) == ("Садитесь.", "Иду ко дну."), heard
    assert set(killed["record"]["times"][::2]) == {THINKING_MS} and "[%clk 0:09:56]" in killed["pgn"], killed
    print(f"A wager on a clock, in Russian, outlasts {len(deaths)} kills: {len(killed['record']['actions'])} actions, {len(heard)} lines, paid once.")


if __name__ == "__main__":
    signal.alarm(300)
    if len(sys.argv) == 2:
        main(Path(sys.argv[1]))
    else:
        caller = Caller(Path(sys.argv[1]), sys.argv[2])
        caller.play_on()
        caller.look_back()
