"""Runs a student's code on a thread of its own, so that code which never returns can be left."""

from __future__ import annotations

import ctypes
import queue
import threading
from collections.abc import Callable
from typing import Any, NamedTuple


class Outcome(NamedTuple):
    value: Any
    error: BaseException | None


class Worker:
    """A thread that is kept from one call to the next, since starting one takes longer."""

    def __init__(self) -> None:
        self._calls: queue.SimpleQueue[Callable[[], Any] | None] = queue.SimpleQueue()
        self._outcomes: queue.SimpleQueue[Outcome] = queue.SimpleQueue()
        self._is_busy = False
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        for call in iter(self._calls.get, None):
            try:
                self._outcomes.put(Outcome(call(), None))
            except BaseException as error:  # noqa: BLE001 - the student's code may even call sys.exit
                self._outcomes.put(Outcome(None, error))

    def run(self, call: Callable[[], Any], seconds: float) -> Outcome | None:
        """How the call ended. After None, which means that it has not, the worker must be stopped."""
        self._is_busy = True
        self._calls.put(call)
        try:
            outcome = self._outcomes.get(timeout=seconds)
        except queue.Empty:
            return None
        self._is_busy = False
        return outcome

    def stop(self) -> None:
        self._calls.put(None)
        if self._is_busy:
            # This ends a loop. Code that waits, as on an empty `queue.Queue`, is left asleep.
            thread = ctypes.c_ulong(self._thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(SystemExit))
