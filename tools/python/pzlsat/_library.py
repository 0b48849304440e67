"""Calls libpzlsat. ctypes lets go of the interpreter's lock, so threads run side by side."""

import ctypes
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BAD_INPUT = 2  # PZLSAT_BAD_INPUT

_c = ctypes.CDLL(str(Path(__file__).with_name("libpzlsat.so")))
_c.pzlsat_version.restype = ctypes.c_char_p
_c.pzlsat_new.restype = ctypes.c_void_p
_c.pzlsat_request.restype = ctypes.c_char_p

VERSION: str = _c.pzlsat_version().decode()


class _Handle:
    """Freed when no thread has it any more, however the call that made it ends."""

    def __init__(self) -> None:
        self._pointer = ctypes.c_void_p(_c.pzlsat_new())
        if not self._pointer:
            raise MemoryError

    def __del__(self) -> None:
        _c.pzlsat_free(self._pointer)

    def ask(self, request: bytes) -> tuple[bytes, int]:
        return _c.pzlsat_request(self._pointer, request), _c.pzlsat_get_status(self._pointer)

    def interrupt(self) -> None:
        _c.pzlsat_interrupt(self._pointer)


def ask(request: bytes) -> tuple[bytes, int]:
    """The reply to a JSON request, and its pzlsat_status.

    Python handles a signal only between its own instructions, so another thread makes the call
    while this one waits, and can be told of Ctrl-C.
    """
    handle = _Handle()
    with ThreadPoolExecutor(1) as worker:
        try:
            return worker.submit(handle.ask, request).result()
        except BaseException:
            handle.interrupt()
            raise
