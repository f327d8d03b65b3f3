"""Intermezzo's C library for Python. Copy this file into your game; docs/protocol.md has the requests."""

import ctypes
import json
import sys
from pathlib import Path

_NAME = {"win32": "intermezzo.dll", "darwin": "libintermezzo.dylib"}.get(sys.platform, "libintermezzo.so")

_library = ctypes.CDLL(str(Path(__file__).resolve().with_name(_NAME)))
_library.intermezzo_new.restype = ctypes.c_uint64
_library.intermezzo_exchange.argtypes = [ctypes.c_uint64, ctypes.c_char_p]
_library.intermezzo_exchange.restype = ctypes.c_void_p  # c_char_p would lose the pointer that must be freed
_library.intermezzo_free.argtypes = [ctypes.c_void_p]
_library.intermezzo_close.argtypes = [ctypes.c_uint64]
_library.intermezzo_draw.argtypes = [ctypes.c_uint64, ctypes.c_char_p, ctypes.c_int32, ctypes.c_int32, ctypes.c_uint32]
_library.intermezzo_point.argtypes = [ctypes.c_uint64, ctypes.c_int32, ctypes.c_int32, ctypes.c_int32]

MOVE, DOWN, UP = range(3)


def _answer(code: int) -> bool:
    if code < 0:
        raise RuntimeError(["the handle is closed", 'the first request must be "open"', "an argument is out of range", "internal error"][-code - 1])
    return code == 1


class Intermezzo:
    """One player's challenges. The first request must be "open"."""

    def __init__(self) -> None:
        self._handle = _library.intermezzo_new()

    def exchange(self, op: str, **keys: object) -> dict:
        """Returns the reply, which has an "error" if the request was refused."""
        reply = _library.intermezzo_exchange(self._handle, json.dumps({"op": op, **keys}).encode())
        try:
            return json.loads(ctypes.string_at(reply))
        finally:
            _library.intermezzo_free(reply)

    def draw(self, pixels: bytearray, width: int, height: int, flags: int = 0) -> bool:
        """Brings RGBA pixels up to date, and returns whether they changed. Pass the same bytearray each time."""
        buffer = (ctypes.c_char * (4 * width * height)).from_buffer(pixels)
        return _answer(_library.intermezzo_draw(self._handle, buffer, width, height, flags))

    def point(self, gesture: int, x: int, y: int) -> bool:
        """Returns whether the gesture was the picture's, and not your game's."""
        return _answer(_library.intermezzo_point(self._handle, gesture, x, y))

    def close(self) -> None:
        _library.intermezzo_close(self._handle)
