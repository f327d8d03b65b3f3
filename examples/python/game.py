"""The tavern in a Tk window. Run it in the folder of the Python archive: python3 game.py"""

import time
import tkinter as tk

from intermezzo import Challenges, Gesture

WIDTH, HEIGHT = 960, 640
KEYS = {"Up": "up", "Down": "down", "Left": "left", "Right": "right",
        "Return": "confirm", "Escape": "cancel", "Tab": "next-option"}  # fmt: skip

window = tk.Tk()
window.resizable(False, False)
picture = tk.PhotoImage(width=WIDTH, height=HEIGHT)
tk.Label(window, image=picture, border=0).pack()
tavern = Challenges("tavern.save", "tavern/tavern.json", "tavern/skin", {"arcade": True})
tavern.on_payout = lambda payout: print("Won", payout["reward"], flush=True)


def frame(last: float) -> None:
    now = time.monotonic()
    window.after(16, frame, now)
    tavern.update(now - last)
    if not tavern.showing:
        tavern.press("menu")
    if tavern.draw(WIDTH, HEIGHT):
        colours = tavern.pixels.copy()
        del colours[3::4]  # Tk takes no alpha here
        picture.configure(data=b"P6 %d %d 255\n" % (WIDTH, HEIGHT) + colours)
        window.title(f"The Crooked Rook: {tavern.wallet.get('gold', 0)} gold")


window.bind("<Motion>", lambda event: tavern.point(Gesture.MOVE, event.x, event.y))
window.bind("<Button-1>", lambda event: tavern.point(Gesture.DOWN, event.x, event.y))
window.bind("<ButtonRelease-1>", lambda event: tavern.point(Gesture.UP, event.x, event.y))
window.bind("<Key>", lambda event: tavern.press(KEYS[event.keysym]) if event.keysym in KEYS else tavern.type(event.char))
with tavern:
    frame(time.monotonic())
    window.mainloop()
