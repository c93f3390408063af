"""Static analysis of imports, to tell the modules needed at start-up from those needed later."""

import ast
import encodings.aliases
import importlib.util
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Module:
    """A source file, with the names it imports at once and those it imports in functions."""

    path: str
    text: str
    at_once: frozenset[str]
    later: frozenset[str]

    @classmethod
    def parse(cls, path: str, text: str) -> "Module":
        """Read a module's imports. `from a import b` counts for both `a` and `a.b`.

        >>> sorted(Module.parse("yams/dice.py", "from . import rules").at_once)
        ['yams', 'yams.rules']
        """
        tree = ast.parse(text, path)
        package = path.rpartition("/")[0].replace("/", ".")
        at_once = frozenset(imported(tree, package, in_functions=False)) | set(implied(tree))
        everything = frozenset(imported(tree, package, in_functions=True))
        return cls(path, text, at_once, everything - at_once)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def read_package(folder: Path) -> dict[str, Module]:
    modules = (
        Module.parse(path.relative_to(folder.parent).as_posix(), path.read_text("utf-8"))
        for path in sorted(folder.rglob("*.py"))
    )
    return {module_name(module.path): module for module in modules}


def imported(node: ast.AST, package: str, *, in_functions: bool) -> Iterator[str]:
    """The absolute names that `node` imports, leaving out those under `TYPE_CHECKING`."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            source = importlib.util.resolve_name("." * level + (module or ""), package)
            yield source
            yield from (f"{source}.{alias.name}" for alias in names)
        case ast.FunctionDef() | ast.AsyncFunctionDef() if not in_functions:
            pass
        case ast.If(ast.Name("TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING"), _, otherwise):
            yield from imported(ast.Module(otherwise, []), package, in_functions=in_functions)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from imported(child, package, in_functions=in_functions)


def implied(tree: ast.AST) -> Iterator[str]:
    """The modules that Python imports implicitly: codecs named in strings, and `_strptime`."""
    codecs = {"utf_8_sig", *encodings.aliases.aliases.values()}
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr="strptime"):
                yield "_strptime"
            case ast.Constant(str(text)) if text.isascii() and len(text) < 20:
                name = encodings.normalize_encoding(text.lower())
                if (codec := encodings.aliases.aliases.get(name, name)) in codecs:
                    yield f"encodings.{codec}"


def reach(names: Iterable[str], modules: Mapping[str, Module], *, later: bool) -> set[str]:
    """Every name that `names` import, directly or not, and their parent packages."""
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) and name not in found:
            found.add(name)
            waiting.append(name.rpartition(".")[0])
            if module := modules.get(name):
                waiting += module.at_once | module.later if later else module.at_once
    return found
