"""A gold mine that runs by itself, and now and then turns up a chess challenge.

    go build -buildmode=c-shared -o examples/python/libintermezzo.so ./cmd/libintermezzo
    python3 examples/python/mine.py [SAVE_FILE]
"""

import json
import os
import queue
import sys
import threading
import time
from pathlib import Path

from intermezzo import Intermezzo

SETTINGS = {
    "economy": "host",
    "keepUnfinished": True,
    "minRank": 0,
    "meanWaitMs": 5000,  # a real game would wait many minutes
    "games": [
        {"id": "door", "weight": 30, "story": {"discovery": "Your pick strikes a locked chest."},
         "tiers": [{"id": "lock", "win": {"gold": 1000}}]},
        {"id": "chess", "story": {"discovery": "The foreman wants a game."},
         "tiers": [{"id": "novice", "win": {"gold": 2000}, "draw": {}}, {"id": "master", "win": {"gold": 9000}, "draw": {}}]},
    ],
}
HELP = "Enter shows your gold. Type menu, a number, a move such as e4, resign, back or quit."


class Mine:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.state = json.loads(path.read_bytes()) if path.exists() else {"gold": 0, "paid": [], "challenges": ""}
        self.view = None
        self.digging = 0.0  # seconds towards the next piece of gold
        self.challenges = Intermezzo()
        if "error" in self.send("open", save=self.state["challenges"], **SETTINGS):
            sys.exit(1)

    def send(self, op: str, **keys: object) -> dict:
        reply = self.challenges.exchange(op, **keys)
        for event in reply.get("events", []):
            if event.get("log"):
                print(event["text"])
        if reply.get("view"):
            draw(reply["view"])
        self.view = reply.get("view", self.view)
        if notice := reply.get("status", {}).get("notice"):
            print(f"{notice}: type menu.")
        if "error" in reply:
            print(reply["error"]["message"])
        if "save" in reply or "payouts" in reply:
            self.settle(reply.get("save", self.state["challenges"]), reply.get("payouts", []))
        return reply

    def settle(self, save: str, payouts: list[dict]) -> None:
        """The save, the gold and the IDs that brought it reach the disk together, and only then do we say "paid".
        Wherever the program is killed, each payout is thus paid once."""
        for payout in payouts:
            if payout["id"] not in self.state["paid"]:
                self.state["gold"] += payout["reward"].get("gold", 0)
        self.state.update(challenges=save, paid=[payout["id"] for payout in payouts])
        self.write()
        if payouts:
            self.send("paid", id=payouts[0]["id"])  # its reply brings the rest again

    def write(self) -> None:
        draft = self.path.with_name(self.path.name + ".new")
        with draft.open("w", encoding="utf-8") as file:
            json.dump(self.state, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)

    def tick(self, seconds: float) -> None:
        self.send("advance", ms=seconds * 1000)
        if not self.view:
            dug, self.digging = divmod(self.digging + seconds, 1)
            if dug:
                self.state["gold"] += int(dug)
                self.write()

    def command(self, line: str) -> None:
        if line == "menu":
            self.send("input", input={"control": "menu"})
        elif not self.view:
            print(f"Gold: {self.state['gold']}")
        elif line in ("", "back"):
            self.send("input", input={"control": "cancel" if line else "confirm"})
        elif line.isdecimal():
            self.send("input", input={"control": "pick", "index": int(line) - 1})
        else:
            self.send("input", input={"control": "type", "text": line})


def draw(view: dict) -> None:
    print(f"\n== {view['title']}")
    if "list" in view:
        for number, item in enumerate(view["list"]["items"], 1):
            print(f"{number}. {item['title']}")
    elif "detail" in view:
        for number, tier in enumerate(view["detail"]["tiers"], 1):
            print(f"{number}. {tier['label']}: {tier['reward']}{' (Enter accepts)' if number - 1 == view['detail']['selected'] else ''}")
    else:
        play, grid = view["play"], view["play"]["grid"]
        for row, label in enumerate(grid["rowLabels"]):
            cells = grid["cells"][row * grid["columns"]:][:grid["columns"]]
            print(label, *(cell.get("piece", {}).get("letter", ".") for cell in cells))
        print(" ", *grid["columnLabels"])
        print(f"{play['end']['title']} Press Enter." if "end" in play else f"{play.get('turn', '')}: {play['status']}")


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    print(HELP)
    mine = Mine(Path(sys.argv[1] if len(sys.argv) > 1 else "mine.json"))
    lines: queue.Queue[str] = queue.Queue()

    def read() -> None:
        for line in sys.stdin:
            if line.strip() == "quit":
                break
            lines.put(line.strip())
        lines.put("quit")

    threading.Thread(target=read, daemon=True).start()
    last = time.monotonic()
    while True:
        try:
            line = lines.get(timeout=0.1)
        except queue.Empty:
            line = None
        now = time.monotonic()
        mine.tick(now - last)
        last = now
        if line == "quit":
            return mine.challenges.close()
        if line is not None:
            mine.command(line)


if __name__ == "__main__":
    main()
