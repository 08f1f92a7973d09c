"""A function for each command, made from the core's own definitions."""

import base64
import inspect
import json
import keyword
from collections.abc import Callable, Iterator
from typing import Any

from . import _core
from ._answers import Answer, Histogram, answer
from ._board import Board
from ._errors import BadInput, Undecided
from ._running import Json, Run

COMMANDS: dict[str, Json] = {command["name"]: command for command in json.loads(_core.describe())}
JOB_OPTIONS = {
    "timeout": "Seconds after which the work is Undecided",
    "threads": "How many to work on [default: one for each core]",
    "progress": "True or False to show it or not, or a function that takes each Progress",
}


def python_name(name: str) -> str:
    name = name.replace(" ", "_").replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


def operand_of(command: Json) -> str | None:
    """The name of its first argument."""
    return "text" if command["takesText"] else command["operand"] and command["operand"]["name"]


def _start(name: str, arguments: tuple[object, ...], options: dict[str, Any]) -> Run:
    if name not in COMMANDS:
        raise BadInput(f"there is no command {name}: they are {', '.join(COMMANDS)}", "unknown-command")
    operand = operand_of(COMMANDS[name])
    if len(arguments) > (operand is not None and operand not in options):
        raise TypeError(f"{python_name(name)}() takes its options as keywords, each once")
    if operand and arguments:
        options = {operand: arguments[0], **options}
    if isinstance(board := options.get("board"), Board):
        options = {**board.options, **options, "board": board.options["board"]}
    text = options.pop("text", None) if operand == "text" else None
    return Run(name, options, text)


def _decided(json: Json) -> Answer:
    if json.get("outcome") == "undecided":
        error = Undecided(json["reason"], json["kind"])
        error.kept = answer(json)
        raise error
    return answer(json)


def _last(run: Run) -> Json:
    json, is_last = run.next()
    tours = []
    while not is_last:
        tours.append(json)
        json, is_last = run.next()
    return {"tours": tours, **json} if tours else json


def ask(command: str, /, *arguments: object, **options: Any) -> Answer:
    """The whole answer of the command with this name, such as the `reason` that there is no tour."""
    run = _start(command, arguments, options)
    try:
        return _decided(_last(run))
    except KeyboardInterrupt as interrupt:
        # A second Ctrl-C does not wait for this.
        vars(interrupt)["kept"] = answer(_last(run))
        raise


def _tours(run: Run) -> Iterator[Answer]:
    while True:
        json, is_last = run.next()
        tour = _decided(json)
        if is_last:
            return
        yield tour


def _counted(whole: Answer, options: dict[str, Any]) -> object:
    if options.keys() & {"approximate", "estimate", "shard", "twice"}:
        return whole
    if "by" in whole:
        return Histogram({bar.value: bar.count for bar in whole.by}, str(options["by"]))
    if "counts" in whole:
        return {row.n: row.count for row in whole.counts}
    if "starts" in whole:
        return {tuple(start.cell): start.count for start in whole.starts}
    return whole.get("count", whole)


def _result(name: str, whole: Answer, options: dict[str, Any]) -> object:
    if name == "count":
        return _counted(whole, {option: value for option, value in options.items() if value})
    if name == "convert" and whole.keys() & {"text", "base64"}:
        return whole.text if "text" in whole else base64.b64decode(whole.base64)
    # A grid with no solution has more to tell than that.
    return None if whole.get("outcome") == "none" and name != "solve" else whole


def _function(name: str, command: Json) -> Callable[..., object]:
    def function(*arguments: object, **options: Any) -> object:
        if name == "list":
            return _tours(_start(name, arguments, options))
        return _result(name, ask(name, *arguments, **options), options)

    helps = {python_name(option["name"]): option["help"] for option in command["options"]} | JOB_OPTIONS
    first = [inspect.Parameter(it, inspect.Parameter.POSITIONAL_OR_KEYWORD) for it in [operand_of(command)] if it]
    keywords = [inspect.Parameter(option, inspect.Parameter.KEYWORD_ONLY, default=None) for option in helps]
    function.__name__ = function.__qualname__ = python_name(name)
    function.__module__ = "quarte"
    function.__doc__ = "\n".join([f"{command['about']}.", "", *(f"{option}: {it}." for option, it in helps.items())])
    vars(function)["__signature__"] = inspect.Signature([*first, *keywords])
    return function


FUNCTIONS = {python_name(name): _function(name, command) for name, command in COMMANDS.items()}
