"""Intermezzo's chess minigames for Python. docs/start-python.md shows how to use it, and docs/protocol.md the requests."""

import ctypes
import enum
import json
import os
import platform
import sys
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

__all__ = ["Challenges", "Gesture", "IntermezzoError", "Look", "Message", "PadButton"]

Message = dict[str, Any]
"""An object of the protocol, such as a reply, an event or a payout."""


class IntermezzoError(Exception):
    """Its text names the cause."""


class Look(enum.IntFlag):
    """How to draw. With no flag, the picture is opaque, and dark or in the skin."""

    LIGHT = 1
    TRANSPARENT = 2
    BOARD_ALONE = 4
    REDUCED_MOTION = 8


class Gesture(enum.IntEnum):
    """What a mouse or a finger does."""

    MOVE, DOWN, UP, ABORT, SCROLL_UP, SCROLL_DOWN = range(6)


class PadButton(enum.IntEnum):
    """A gamepad's buttons, by their places. On an Xbox pad, south is A."""

    UP, DOWN, LEFT, RIGHT, SOUTH, EAST, WEST, NORTH, START = range(9)


def _load() -> ctypes.CDLL:
    systems = {"win32": ("win", "intermezzo.dll"), "darwin": ("osx", "libintermezzo.dylib")}
    system, name = systems.get(sys.platform, (sys.platform, "libintermezzo.so"))
    machine = platform.machine().lower()
    machine = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}.get(machine, machine)
    library = ctypes.CDLL(str(Path(__file__).resolve().parent / f"{system}-{machine}" / name))
    handle, number, text = ctypes.c_uint64, ctypes.c_int32, ctypes.c_char_p
    owned = ctypes.c_void_p  # c_char_p would lose the pointer that must be freed
    signatures: dict[str, list[Any]] = {
        "new": [handle],
        "close": [None, handle],
        "free": [None, owned],
        "open": [owned, handle, text, number, text, text],
        "keep": [owned, handle, text],
        "exchange": [owned, handle, text],
        "set_skin": [owned, handle, text],
        "advance": [number, handle, ctypes.c_double],
        "showing": [number, handle],
        "draw": [number, handle, text, number, number, ctypes.c_uint32],
        "point": [number, handle, number, number, number],
        "press": [number, handle, text],
        "type": [number, handle, number],
        "pad": [number, handle, number],
        "cell_bounds": [number, handle, text, ctypes.POINTER(number)],
        "next_cue": [text, handle],
        "sound": [number, handle, text, text, number],
    }
    for function, (result, *arguments) in signatures.items():
        declared = getattr(library, "intermezzo_" + function)
        declared.restype, declared.argtypes = result, arguments
    return library


_c = _load()


def _take(pointer: int) -> str:
    try:
        return ctypes.string_at(pointer).decode(errors="replace")
    finally:
        _c.intermezzo_free(pointer)


def _check(complaint: int | None) -> None:
    if complaint:
        raise IntermezzoError(_take(complaint))


def _answer(code: int) -> bool:
    if code < 0:
        causes = {-1: "the challenges are closed", -3: "an argument is out of range"}
        raise IntermezzoError(causes.get(code, "the library has a fault"))
    return code > 0


def _encode(value: object) -> bytes:
    return json.dumps(value, allow_nan=False).encode()


class Challenges:
    """One player's challenges, kept in the file `save`. Use it from one thread, and close it before you quit.

    `settings` is a settings file, `keys` are laid over it, and `skin` is a folder or a zip.
    """

    def __init__(
        self,
        save: str | os.PathLike[str],
        settings: str | os.PathLike[str] | None = None,
        skin: str | os.PathLike[str] | None = None,
        keys: Mapping[str, object] | None = None,
    ) -> None:
        self.on_payout: Callable[[Message], object] = lambda _: None
        """Hears of a payout that is already in the wallet. What it changes in `data` is kept together with it."""
        self.on_event: Callable[[Message], object] = lambda _: None
        self.on_cue: Callable[[str], object] = lambda _: None
        self.view: Message | None = None
        self.status: Message = {}
        self.look = Look(0)
        self.pixels = bytearray()
        """What `draw` drew: red, green, blue and alpha, premultiplied, from the top row down. Only read it."""

        self._save, self._skin = Path(save).absolute(), skin and Path(skin).absolute()
        self._settings = Path(settings).read_bytes() if settings else b""
        self._events: deque[Message] = deque()
        self._payouts: list[Message] = []
        self._unsaved = self._settling = False
        kept = self._open(dict(keys or {}))
        self.wallet: dict[str, int] = kept.get("wallet") or {}
        """How much there is of each currency. You may spend from it."""
        self.data: Any = kept.get("data")
        """Your game's own state, as anything that `json` can write."""

    def _open(self, keys: dict[str, object]) -> Message:
        handle = _c.intermezzo_new()
        try:
            _check(_c.intermezzo_set_skin(handle, os.fsencode(self._skin) if self._skin else None))
            opened = _c.intermezzo_open(handle, self._settings, len(self._settings), _encode(keys), bytes(self._save))
            reply = json.loads(_take(opened))
            if "error" in reply:
                raise IntermezzoError(reply["error"]["message"])
        except BaseException:
            _c.intermezzo_close(handle)
            raise
        self._handle, self._keys, self.view = handle, keys, None
        return self._note(reply).get("data") or {}

    def _note(self, reply: Message) -> Message:
        self.view, self.status = reply.get("view", self.view), reply.get("status", self.status)
        self._events += reply.get("events", [])
        self._payouts = reply.get("payouts", [])
        self._unsaved |= "save" in reply
        return reply

    def _exchange(self, op: str, **keys: object) -> Message:
        return self._note(json.loads(_take(_c.intermezzo_exchange(self._handle, _encode({**keys, "op": op})))))

    def _settle(self) -> None:
        """Keeps, pays and tells. What a handler brings about waits its turn, and so does all after one that raises."""
        if self._settling:
            return
        self._settling = True
        try:
            while self._handle and (self._unsaved or self._payouts or self._events):
                if self._unsaved:
                    self.keep()
                if self._payouts:
                    self._pay(self._payouts[0])
                elif self._events:
                    self.on_event(self._events.popleft())
        finally:
            self._settling = False

    def _pay(self, payout: Message) -> None:
        # The payout leaves the save and enters the wallet before any handler runs, so no keep has one without the other.
        if refusal := self._exchange("paid", id=payout["id"]).get("error"):
            raise IntermezzoError(refusal["message"])
        for currency, amount in payout["reward"].items():
            self.wallet[currency] = self.wallet.get(currency, 0) + amount
        try:
            self.on_payout(payout)
        finally:
            if self._handle:
                self.keep()

    def update(self, seconds: float) -> None:
        """Lets a frame's time pass, and calls your handlers."""
        if _answer(_c.intermezzo_advance(self._handle, seconds * 1000)):
            self._exchange("advance", ms=0)
        self._settle()
        while cue := _c.intermezzo_next_cue(self._handle):
            self.on_cue(cue.decode())

    def send(self, op: str, **keys: object) -> Message:
        """Sends any request of the protocol. The reply has an "error" if it was refused."""
        reply = self._exchange(op, **keys)
        self._settle()
        return reply

    def start(self, game: str, **keys: object) -> None:
        """Starts a game, with any other keys of the request "start", or raises the reason why not."""
        if refusal := self.send("start", game=game, **keys).get("error"):
            raise IntermezzoError(refusal["message"])

    def keep(self) -> None:
        """Writes the save, the wallet and `data` in one step. Call it after you change either of those."""
        self._unsaved = True
        _check(_c.intermezzo_keep(self._handle, _encode({"wallet": self.wallet, "data": self.data})))
        self._unsaved = False

    def set_language(self, language: str) -> None:
        """Opens the save again in another language, or in the same one if that fails."""
        self.close()
        try:
            self._open({**self._keys, "language": language})
        except IntermezzoError:
            self._open(self._keys)
            raise

    def close(self) -> None:
        """Keeps everything and frees the file. If keeping fails, it stays open, so that you can try again."""
        if self._handle:
            self._exchange("save")
            self.keep()
            _c.intermezzo_close(self._handle)
            self._handle = 0

    def __enter__(self) -> "Challenges":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def showing(self) -> bool:
        """Whether a menu or a game is on screen."""
        return _answer(_c.intermezzo_showing(self._handle))

    def draw(self, width: int, height: int) -> bool:
        """Brings `pixels` up to date, and says whether they changed. A side is at most 8192."""
        if not (0 < width <= 8192 and 0 < height <= 8192):
            raise IntermezzoError("a side of the picture must be from 1 to 8192")
        if len(self.pixels) != 4 * width * height:
            self.pixels = bytearray(4 * width * height)
        buffer = (ctypes.c_char * len(self.pixels)).from_buffer(self.pixels)
        return _answer(_c.intermezzo_draw(self._handle, buffer, width, height, self.look))

    def point(self, gesture: Gesture, x: int, y: int) -> bool:
        """Takes a gesture at a pixel, and says whether it was the picture's and not your game's."""
        return _answer(_c.intermezzo_point(self._handle, gesture, x, y))

    def press(self, control: str) -> bool:
        """Takes a key by its meaning, such as "confirm" or "menu", and says whether it was used."""
        return _answer(_c.intermezzo_press(self._handle, control.encode()))

    def type(self, text: str) -> bool:
        """Takes characters of a move, where a backspace takes one back, and says whether any was used."""
        used = [_answer(_c.intermezzo_type(self._handle, ord(character))) for character in text]
        return any(used)

    def pad(self, button: PadButton) -> bool:
        """Takes the press of a gamepad's button, and says whether it was used."""
        return _answer(_c.intermezzo_pad(self._handle, button))

    def cell_bounds(self, cell: str) -> tuple[int, int, int, int] | None:
        """Returns the x, y, width and height of a cell such as "e4", if it is in the picture."""
        bounds = (ctypes.c_int32 * 4)()
        if not _answer(_c.intermezzo_cell_bounds(self._handle, cell.encode(), bounds)):
            return None
        return bounds[0], bounds[1], bounds[2], bounds[3]

    def sound(self, cue: str) -> bytes | None:
        """Returns a cue's WAV file, if it has one."""
        size = _c.intermezzo_sound(self._handle, cue.encode(), None, 0)
        if not _answer(size):
            return None
        wav = ctypes.create_string_buffer(size)
        _c.intermezzo_sound(self._handle, cue.encode(), wav, size)
        return wav.raw
