"""Drags a pawn across the library's own picture, and saves that: python3 examples/python/picture.py board.ppm

A game would give the same pixels to its engine as a texture. mine.py says how to build the library.
"""

import sys
from pathlib import Path

from intermezzo import DOWN, MOVE, UP, Intermezzo

WIDTH, HEIGHT = 960, 640
E2, E4 = (356, 512), (356, 358)  # where a player sees those squares at this size

challenges, pixels = Intermezzo(), bytearray(4 * WIDTH * HEIGHT)
challenges.exchange("open")
challenges.exchange("start", game="chess")
challenges.draw(pixels, WIDTH, HEIGHT)

for gesture, (x, y) in (DOWN, E2), (MOVE, E4), (UP, E4):
    challenges.point(gesture, x, y)
for _ in range(600):  # ten seconds of frames
    for event in challenges.exchange("advance", ms=1000 / 60).get("events", []):
        if event["kind"] == "move":
            print(event["text"])
    challenges.draw(pixels, WIDTH, HEIGHT)

challenges.close()
del pixels[3::4]  # the file has no alpha
Path(sys.argv[1]).write_bytes(b"P6 %d %d 255\n" % (WIDTH, HEIGHT) + pixels)
