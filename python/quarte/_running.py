"""Runs one command in the core, with progress, a time limit and Ctrl-C."""

import json
import math
import operator
import os
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from . import _core
from ._errors import BadInput
from ._progress import Line, Progress, is_watched

Json = dict[str, Any]

# In seconds: how soon Ctrl-C is seen, and how long a job runs before its progress is shown.
GLANCE = 0.05
QUIET = 0.5
MOST_THREADS = 1024


def _plain(value: object) -> object:
    """For what JSON has no form of: NumPy's arrays and numbers, sets, ranges and so on."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, (set, frozenset, range, Iterator)):
        return list(value)
    raise BadInput(f"Quarte cannot take a {type(value).__name__}", "wrong-type")


def as_json(value: object) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except BadInput:
        raise
    except (TypeError, ValueError) as error:
        raise BadInput(str(error), "wrong-type") from None


def as_bytes(text: object) -> bytes | None:
    """What the command would read from its file: a text, a path's contents, a tour, or rows of numbers."""
    if text is None or isinstance(text, bytes):
        return text
    if isinstance(text, str):
        return text.encode(errors="replace")
    if isinstance(text, os.PathLike):
        with open(text, "rb") as file:
            return file.read()
    if isinstance(text, (list, tuple)) and any(hasattr(item, "_json") for item in text):
        return as_json({"tours": [getattr(item, "_json", item) for item in text]}).encode()
    return as_json(getattr(text, "_json", text)).encode()


def parsed(text: str) -> Json:
    answer: Json = json.loads(text)
    if "error" in answer:
        raise BadInput(answer["error"], answer["kind"])
    return answer


class Run:
    """A command that has been started. It is stopped when nothing refers to it."""

    def __init__(self, name: str, options: dict[str, Any], text: object = None) -> None:
        options = dict(options)
        timeout = options.pop("timeout", None)
        threads = options.pop("threads", None)
        self._progress: bool | Callable[[Progress], object] | None = options.pop("progress", None)
        if timeout is not None and not (isinstance(timeout, (int, float)) and timeout > 0):
            raise BadInput("timeout must be a number of seconds above 0", "bad-timeout")
        if threads is not None and threads not in range(1, MOST_THREADS + 1):
            raise BadInput(f"threads must be a whole number from 1 to {MOST_THREADS}", "wrong-type")
        self._time_left: float = timeout or math.inf
        self._job = _core.Job(name, as_json(options), as_bytes(text), operator.index(threads or 0))

    def next(self) -> tuple[Json, bool]:
        """The next message, and whether it is the last. Only the time spent here counts against the limit."""
        began = time.monotonic()
        line = Line()
        try:
            while True:
                waited = time.monotonic() - began
                if waited >= self._time_left:
                    self._job.stop(is_out_of_time=True)
                message = self._job.wait(GLANCE)
                if message:
                    self._time_left -= time.monotonic() - began
                    return parsed(message[0]), message[1]
                self._report(line, waited)
        except BadInput:
            raise
        except BaseException:
            self._job.stop(is_out_of_time=False)
            raise
        finally:
            line.show("")

    def _report(self, line: Line, waited: float) -> None:
        if callable(self._progress):
            self._progress(Progress(*self._job.standing()))
        elif waited > QUIET and (is_watched() if self._progress is None else self._progress):
            line.show(Progress(*self._job.standing()))
