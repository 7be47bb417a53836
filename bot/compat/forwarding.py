"""An import hook that serves the old paths, and gives modules their retired names as they load."""

import sys
from collections.abc import Callable, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from inspect import iscoroutinefunction, signature
from operator import attrgetter
from pkgutil import iter_modules, resolve_name
from types import ModuleType
from typing import Any

from bot.compat import names
from bot.compat.names import Form
from bot.compat.paths import MOVED

_Function = Callable[..., Any]


def _gathered(table: str) -> dict[str, dict[str, Any]]:
    """The entries of every subject's table of that name, by module and then by name."""
    by_module: dict[str, dict[str, Any]] = {}
    for subject in iter_modules(names.__path__, prefix=f"{names.__name__}."):
        for key, value in getattr(import_module(subject.name), table, {}).items():
            module, name = key.split(":")
            by_module.setdefault(module, {})[name] = value
    return by_module


RETIRED = _gathered("RETIRED")
KEYWORDS = _gathered("KEYWORDS")
EARLIER_FORMS = _gathered("EARLIER_FORMS")
_AMENDED = {*RETIRED, *KEYWORDS, *EARLIER_FORMS}


class Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _OldPath())
        if name not in _AMENDED:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin:
            spec.loader = _WithRetiredNames(name, spec.origin)
        return spec


class _OldPath(Loader):
    """Both paths give the very same module, so patching one patches the other."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


class _WithRetiredNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_retired_name, module.__name__)
        for name, stand_in in RETIRED.get(module.__name__, {}).items():
            if "." in name:
                owner, member = name.split(".")
                setattr(getattr(module, owner), member, _RetiredMember(stand_in))
        for name, renamed in KEYWORDS.get(module.__name__, {}).items():
            _take_old_keywords(module, name, renamed)
        for name, form in EARLIER_FORMS.get(module.__name__, {}).items():
            _wrap(module, name, partial(_taking_earlier_form, form))


def _retired_name(module: str, name: str) -> Any:
    if stand_in := RETIRED.get(module, {}).get(name):
        return resolve_name(stand_in)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _RetiredMember:
    """A method, property or constant of a class, whose stand-in is found when it is first used."""

    def __init__(self, stand_in: str) -> None:
        self._stand_in = stand_in

    def __get__(self, instance: object, owner: type) -> Any:
        member = resolve_name(self._stand_in)
        return member.__get__(instance, owner) if hasattr(member, "__get__") else member


def _take_old_keywords(module: ModuleType, name: str, renamed: dict[str, str]) -> None:
    """The renamed parameters of a class are its fields too, so they can also be read."""
    target = attrgetter(name)(module)
    if isinstance(target, type):
        for old, new in renamed.items():
            setattr(target, old, property(attrgetter(new)))
    _wrap(module, name, partial(_renaming, renamed))


def _wrap(module: ModuleType, name: str, wrapping: Callable[[_Function], _Function]) -> None:
    """Replace a function, a method, or the constructor of a class."""
    if isinstance(attrgetter(name)(module), type):
        name += ".__init__"
    owner, _, member = name.rpartition(".")
    holder = getattr(module, owner) if owner else module
    function = getattr(holder, member)
    setattr(holder, member, wraps(function)(wrapping(function)))


def _renaming(renamed: dict[str, str], function: _Function) -> _Function:
    def forward(*args: Any, **kwargs: Any) -> Any:
        for old, new in renamed.items():
            if old in kwargs:
                kwargs[new] = kwargs.pop(old)
        return function(*args, **kwargs)

    return _awaiting(forward) if iscoroutinefunction(function) else forward


def _taking_earlier_form(form: Form, function: _Function) -> _Function:
    def forward(*args: Any, **kwargs: Any) -> Any:
        if form.applies is None or not form.applies(args):
            try:
                return function(*args, **kwargs)
            except TypeError:
                is_earlier = _fits(resolve_name(form.adapter), args, kwargs)
                if _fits(function, args, kwargs) or not is_earlier:
                    raise
        return resolve_name(form.adapter)(*args, **kwargs)

    if iscoroutinefunction(function) and not form.was_synchronous:
        return _awaiting(forward)
    return forward


def _fits(function: _Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    try:
        signature(function).bind(*args, **kwargs)
    except TypeError:
        return False
    return True


def _awaiting(forward: _Function) -> _Function:
    """What wraps a coroutine function is one too, for programs that ask."""

    async def awaited(*args: Any, **kwargs: Any) -> Any:
        return await forward(*args, **kwargs)

    return awaited
