"""Programs that were written for an earlier release keep working."""

import ast
import inspect
import json
import subprocess
import sys
from importlib import import_module
from inspect import Parameter
from pathlib import Path
from pkgutil import resolve_name

import pytest

from bot.compat.forwarding import EARLIER_FORMS, KEYWORDS, RETIRED
from bot.compat.paths import MOVED
from tests.interface import PACKAGES, describe, members, source_files

ROOT = Path(__file__).parents[2]
RELEASES = sorted(ROOT.glob("tests/fixtures/*/interface.json"))
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
NAMED = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)

# What the second release changed beyond the reach of an adapter. This list may only shrink.
UNKEPT = {
    "release-1": {
        # These constructors need facts that the old arguments do not hold.
        "game.character:Cast",
        "game.character:Sheet",
        "game.gazette:Gazette",
        "game.gazette:Mover",
        "game.orders:AllPlans",
        "game.orders:Plan",
        "game.race:RaceCard",
        "game.stable:Stable",
        "rules.rulebook:Rulebook",
        # A card no longer holds its riders' sheets.
        "game.race:RaceCard.riders",
        # The same call means another thing in each release.
        "cogs.embeds.reply:Reply",
        "game.orders:book",
        # Writes are no longer queued, and work runs on the connection's thread.
        "db.connection:Transaction",
        "db.connection:Transaction.appended",
        "db.connection:Transaction.writes",
        "db.database:Database",
    }
}


def signature_of(description):
    parameters = description[description.index("(") + 1 : -1]
    return inspect.signature(eval(f"lambda {parameters}: None"))


def broken_calls(old, new, renamed):
    """Why a call that was valid would now fail, or would give a value to another parameter."""
    kinds = {parameter.kind for parameter in new.parameters.values()}
    places = [name for name, now in new.parameters.items() if now.kind in POSITIONAL]
    always_given = set()
    for place, was in enumerate(old.parameters.values()):
        name = renamed.get(was.name, was.name)
        if was.kind in VARIADIC:
            if was.kind not in kinds or (was.kind is was.VAR_POSITIONAL and places[place:]):
                yield f"no longer gathers the same arguments in `{was}`"
            continue
        if was.name == "self" or was.kind is was.POSITIONAL_ONLY:
            name = places[place] if place < len(places) else name
        elif name not in new.parameters or new.parameters[name].kind not in NAMED:
            yield f"no longer takes the keyword `{was.name}`"
        if was.kind in POSITIONAL and places[place : place + 1] != [name]:
            yield f"no longer takes `{was.name}` as argument {place + 1}"
        if was.default is was.empty:
            always_given.add(name)
    for name, now in new.parameters.items():
        if now.default is now.empty and now.kind not in VARIADIC and name not in always_given:
            yield f"now requires `{name}`"


def entry_for(thing, table):
    module = table.get(getattr(thing, "__module__", None), {})
    return module.get(getattr(thing, "__qualname__", None))


def ways_to_call(thing):
    """Today's description, and then that of any earlier form."""
    form = entry_for(thing, EARLIER_FORMS)
    if form is None:
        return [describe(thing)]
    earlier = describe(resolve_name(form.adapter))
    if inspect.isclass(thing):
        earlier = earlier.replace("def(self, ", "class(")
    return [describe(thing), earlier]


def changes(was, now, renamed):
    if "(" not in now or was.startswith("async") != now.startswith("async"):
        return [f"is now `{now}`"]
    return list(broken_calls(signature_of(was), signature_of(now), renamed))


def find(key):
    """The thing of that name, or None for a field that only instances have."""
    try:
        return resolve_name(key)
    except AttributeError:
        owner, _, member = key.rpartition(".")
        if ":" in owner and member in members(resolve_name(owner)):
            return None
        raise


def fault(key, was):
    if was == "module":
        try:
            import_module(key)
        except ImportError as error:
            return f"{key} does not import ({error}): add it to MOVED in bot/compat/paths.py."
        return None
    try:
        thing = find(key)
    except (ImportError, AttributeError):
        return f"{key} is gone: put it back, or add it to a RETIRED table in bot/compat/names/."
    if "(" not in was:
        return None
    ways = ways_to_call(thing)
    if was in ways:
        return None
    reasons = [changes(was, now, entry_for(thing, KEYWORDS) or {}) for now in ways]
    if all(reasons):
        return (
            f"{key} {' and '.join(reasons[0])}: keep `{was}`, add parameters at the end with"
            " defaults, and list renamed ones in a KEYWORDS table in bot/compat/names/."
        )
    return None


@pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.parent.name)
def test_every_released_name_takes_the_arguments_that_it_took(release):
    interface = json.loads(release.read_bytes())
    faults = {key: sentence for key, was in interface.items() if (sentence := fault(key, was))}
    unkept = UNKEPT.get(release.parent.name, set())
    sentences = [sentence for key, sentence in faults.items() if key not in unkept]
    sentences += [f"{key} works again: take it out of UNKEPT." for key in unkept - faults.keys()]
    assert not sentences, "\n".join(sentences)


@pytest.mark.parametrize(
    ("was", "now", "is_broken"),
    [
        ("(a, b=...)", "(a, b=..., c=..., *, d=...)", False),
        ("(a, *, b)", "(a, b=...)", False),
        ("(old)", "(new)", False),
        ("(a, b)", "(b, a)", True),
        ("(a, b)", "(a, c)", True),
        ("(a, b)", "(a, *, b)", True),
        ("(a, b)", "(a, /, b)", True),
        ("(a, b=...)", "(a, b)", True),
        ("(a)", "(a, *, b)", True),
        ("(a, *rest)", "(a, b=..., *rest)", True),
        ("(a, **rest)", "(a)", True),
    ],
)
def test_a_change_of_parameters_is_judged_by_the_calls_that_it_breaks(was, now, is_broken):
    reasons = list(broken_calls(signature_of(was), signature_of(now), renamed={"old": "new"}))
    assert bool(reasons) is is_broken


@pytest.mark.parametrize("path", ["game.race", "rules.check"])
def test_an_old_path_works_as_the_first_import_of_a_program(path):
    program = f"import {path} as old, {MOVED[path]} as new; assert old is new"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def names_used(tree):
    """Each dotted name that a module imports, or reaches through something that it imports."""
    imported = {}
    attributes = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                imported[alias.asname or alias.name] = alias.name
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            for alias in node.names:
                imported[alias.asname or alias.name] = f"{node.module}.{alias.name}"
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            attributes.append((node.value.id, node.attr))
    yield from imported.values()
    for owner, member in attributes:
        # By convention, a variable such as `turn` holds an instance of the class `Turn`.
        for name in {owner, owner.title()} & imported.keys():
            yield f"{imported[name]}.{member}"


def test_the_project_uses_no_old_path_or_retired_name():
    stand_ins = dict(MOVED)
    for module, names in RETIRED.items():
        stand_ins |= {f"{module}.{name}": stand_in for name, stand_in in names.items()}
    files = source_files(ROOT, packages=(*PACKAGES, "benchmarks", "tests"))
    uses = [
        f"{path} uses {name}, which is kept only for other programs: see {stand_ins[name]}."
        for path, file in files.items()
        if not path.startswith("tests.storage.test_interface")
        for name in stand_ins.keys() & names_used(ast.parse(file.read_bytes()))
    ]
    assert not uses, "\n".join(uses)
