"""List the public names of a release, with the parameters of each.

    python -m tests.interface [FOLDER] > tests/fixtures/release-N/interface.json

FOLDER holds the release's source, and is the current folder unless it is given. A key of the list
is `module`, `module:name` or `module:Class.member`. Its value is the kind of thing that has the
name, and then any parameters as Python writes them, with `...` for every default.
"""

import ast
import inspect
import json
import sys
from enum import Enum
from functools import cache, cached_property, partial
from importlib import import_module
from pathlib import Path

PACKAGES = ("bot", "cogs", "db", "game", "rules")


def source_files(root, packages=PACKAGES):
    """Each module's file by the module's path, leaving out what only serves earlier releases."""
    files = {}
    for package in packages:
        for file in (root / package).rglob("*.py"):
            path = ".".join(file.relative_to(root).with_suffix("").parts)
            if not path.startswith("bot.compat."):
                files[path.removesuffix(".__init__")] = file
    return dict(sorted(files.items()))


def describe(thing):
    if isinstance(thing, cached_property):  # inspect takes it for a method
        return "value"
    if inspect.isclass(thing):
        if issubclass(thing, Enum) or not _has_constructor(thing):
            return "class"
        return f"class{_parameters(thing)}"
    # A plain wrapper that forwards to a coroutine function is awaited all the same.
    if any(map(inspect.iscoroutinefunction, (thing, inspect.unwrap(thing)))):
        return f"async def{_parameters(thing)}"
    if inspect.isroutine(thing) or isinstance(thing, partial):
        return f"def{_parameters(thing)}"
    return "value"


def members(cls):
    """The public names that the project gives a class, its bases and its instances."""
    names = set()
    for base in filter(_is_ours, cls.__mro__):
        for node in ast.walk(_classes(base.__module__).get(base.__name__, ast.Pass())):
            match node:
                case ast.ClassDef(name=base.__name__):
                    names.update(_defined(node))
                case ast.Attribute(value=ast.Name(id="self"), ctx=ast.Store()):
                    names.add(node.attr)
    return _public(names)


def snapshot(root):
    interface = {}
    for path in source_files(root):
        if path.endswith(".__main__"):  # Importing it would run the program.
            continue
        module = import_module(path)
        interface[path] = "module"
        for name in _public(_defined(_tree(path))):
            thing = getattr(module, name)
            interface[f"{path}:{name}"] = describe(thing)
            if inspect.isclass(thing) and thing.__module__ == path:
                for member in members(thing):
                    interface[f"{path}:{name}.{member}"] = describe(getattr(thing, member, None))
    return interface


def _parameters(function):
    parameters = []
    for parameter in inspect.signature(function).parameters.values():
        default = parameter.empty if parameter.default is parameter.empty else ...
        parameters.append(inspect.Parameter(parameter.name, parameter.kind, default=default))
    return str(inspect.Signature(parameters)).replace("=Ellipsis", "=...")


def _has_constructor(cls):
    try:
        inspect.signature(cls)
    except ValueError:  # It is built in, as an exception's is.
        return False
    return True


def _defined(block):
    """The names that a module or a class binds, other than by importing them."""
    for node in ast.iter_child_nodes(block):
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                yield node.name
            case ast.Name(ctx=ast.Store()):
                yield node.id
            case ast.Assign() | ast.AnnAssign() | ast.Tuple() | ast.If() | ast.Try():
                yield from _defined(node)


def _public(names):
    return sorted({name for name in names if not name.startswith("_")})


def _is_ours(cls):
    return cls.__module__.partition(".")[0] in PACKAGES


def _tree(path):
    return ast.parse(Path(sys.modules[path].__file__).read_bytes())


@cache
def _classes(path):
    return {node.name: node for node in _tree(path).body if isinstance(node, ast.ClassDef)}


if __name__ == "__main__":
    folder = Path(*sys.argv[1:]).resolve()
    sys.path.insert(0, str(folder))
    sys.stdout.write(json.dumps(snapshot(folder), indent=0) + "\n")
