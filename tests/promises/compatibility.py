"""Compare two listings of public names, and find what would break a program."""

import re
from inspect import Parameter

POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD, Parameter.VAR_POSITIONAL)
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def breaks(released, current):
    """A message for each line of `released` that `current` does not honour."""
    now = {_name(line): line for line in current}
    found = []
    for line in released:
        if _name(line) not in now:
            found.append(f"gone: {line}")
        elif not _honours(now[_name(line)], line):
            found.append(f"changed: {line}, now {now[_name(line)]}")
    return found


def _name(line):
    return line.partition("(")[0]


def _honours(new, old):
    """Whether the lines are the same, but for new defaults and new optional parameters."""
    calls = [re.fullmatch(r".*\((.*)\)( async)?", line) for line in (old, new)]
    if not all(calls):
        return new == old
    (before, was_async), (after, is_async) = ((_parse(call[1]), call[2]) for call in calls)
    kept = [it for it in after.values() if it.name in before]
    positional = [it.name for it in before.values() if it.kind in POSITIONAL]
    return (
        was_async == is_async
        and [(it.name, it.kind) for it in kept] == [(it.name, it.kind) for it in before.values()]
        and list(after)[: len(positional)] == positional
        and all(
            it.name in before and _is_required(before[it.name])
            for it in filter(_is_required, after.values())
        )
    )


def _is_required(parameter):
    return parameter.default is Parameter.empty and parameter.kind not in VARIADIC


def _parse(text):
    """The parameters of a line, by name."""
    words = text.split(", ") if text else []
    kind = Parameter.POSITIONAL_ONLY if "/" in words else Parameter.POSITIONAL_OR_KEYWORD
    parameters = []
    for word in words:
        name = word.lstrip("*").removesuffix("=...")
        if word == "/":
            kind = Parameter.POSITIONAL_OR_KEYWORD
        elif word.startswith("**"):
            parameters.append(Parameter(name, Parameter.VAR_KEYWORD))
        elif word.startswith("*"):
            parameters += [Parameter(name, Parameter.VAR_POSITIONAL)] if name else []
            kind = Parameter.KEYWORD_ONLY
        else:
            default = ... if word.endswith("=...") else Parameter.empty
            parameters.append(Parameter(name, kind, default=default))
    return {it.name: it for it in parameters}
