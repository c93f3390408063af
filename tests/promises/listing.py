"""List the public names of `yams`, one a line, with their parameters. See docs/api.md.

    python -m tests.promises.listing > tests/promises/releases/VERSION.txt

A line is a dotted name, and then nothing (a module, a constant or an attribute), the parameters in
brackets (a function, a method or a class), or `is` and a class that it inherits from.
"""

import ast
import inspect
import pkgutil
from enum import Enum
from importlib import import_module

INTERNAL = {
    "yams.history.journal",
    "yams.history.tab",
    "yams.coach.estimate",
    "yams.coach.exact",
    "yams.coach.lattice",
    "yams.coach.network",
    "yams.coach.outlook",
    "yams.coach.shelf",
    "yams.coach.states",
    "yams.coach.table",
}


def listing(package):
    """The lines for every public module of a package."""
    inner = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    lines = []
    for module in map(import_module, filter(is_public, [package, *(it.name for it in inner)])):
        lines.append(module.__name__)
        exported = {
            *_defined(ast.parse(inspect.getsource(module))),
            *getattr(module, "__all__", ()),
        }
        for name in filter(is_public, sorted(exported)):
            if hasattr(module, name):
                lines += _describe(f"{module.__name__}.{name}", getattr(module, name))
    return lines


def is_public(name):
    private = any(part.startswith("_") for part in name.split("."))
    return not (private or name in INTERNAL or name.startswith("yams.cli."))


def _defined(node):
    """The names that a module defines itself, as opposed to those that it imports."""
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Name(name, ast.Store()):
                yield name
            case _:
                yield from _defined(child)


def _describe(path, value):
    if inspect.isclass(value):
        yield from _describe_class(path, value)
    elif inspect.ismethod(value) or inspect.isfunction(inspect.unwrap(value)):
        yield path + _parameters(value) + " async" * inspect.iscoroutinefunction(value)
    else:
        yield path


def _describe_class(path, cls):
    """A dataclass's or a named tuple's parameters are its fields, so they give their order."""
    is_enum = issubclass(cls, Enum)
    yield path if is_enum else path + _parameters(cls)

    # Enum's own base classes differ between versions of Python.
    bases = [base for base in cls.__mro__[1:-1] if not is_enum or base in (Enum, str, int)]
    yield from (f"{path} is {base.__name__}" for base in bases if is_public(base.__name__))

    package = path.partition(".")[0]
    own = [base for base in cls.__mro__ if base.__module__.partition(".")[0] == package]
    attributes = {name for base in own for name in _attributes(base)}
    members = {name for base in own for name in vars(base)} | set(
        cls.__members__ if is_enum else ()
    )
    for name in filter(is_public, sorted(attributes | members)):
        if name in attributes:  # A field's default may be a function, and that is no method.
            yield f"{path}.{name}"
        else:
            yield from _describe(f"{path}.{name}", getattr(cls, name))


def _attributes(cls):
    """A class's fields, and whatever its methods assign to `self`."""
    yield from inspect.get_annotations(cls)
    for node in ast.walk(ast.parse(inspect.getsource(cls))):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def _parameters(function):
    """A signature without its annotations, and with `...` for each default."""
    bare = [
        it.replace(annotation=it.empty, default=it.empty if it.default is it.empty else ...)
        for it in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


if __name__ == "__main__":
    print(*listing("yams"), sep="\n")
