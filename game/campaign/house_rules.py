"""Handing out the rulebook in force, and adopting a changed one."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from db import states
from db.actions import Change
from game.campaign import rules_file
from game.core.engine import Game
from game.core.files import MB, File, Upload, file_name
from game.core.intents import AdoptRules
from game.core.reports import Download, Notice, Question, Receipt
from game.core.request import Request
from game.core.scene import Scene
from game.core.turn import Turn
from game.racing import fixtures
from rules.book import sentences
from rules.book.house_rules import (
    NO_HOUSE_RULES,
    Preset,
    as_toml,
    surprises,
    with_preset,
)
from rules.book.rulebook import Rulebook, rulebook_with
from rules.characters.character import Character, roll_missing_scores
from rules.characters.service import require_rank_kept
from rules.errors import Refusal
from rules.names import some_of
from rules.numbers import counted
from rules.post.refitting import refitted, stranded_orders, unseatings
from rules.pursuits.previewing import preview
from rules.roster.own_columns import with_figures_of_fields

MAX_FILE = 4 * MB  # the longest rulebook that the bot can hand out fits

# For a preset whose list of changes is too long to tell what it is.
_INTRODUCTIONS: dict[Preset | None, str] = {
    "town": (
        "A year in Town runs by itself: clubs and cards, dinners and balls, hunting parties, "
        "matches and duels, race meetings, commissions, a summer campaign, attachments and "
        "offices. It includes the presets society and honours. The attached file has every price "
        "and chance."
    ),
}


async def in_force(game: Game, request: Request) -> Rulebook:
    if not request.guild:
        return rulebook_with()
    return await game.look(request, lambda scene: scene.rulebook)


async def show_or_change(
    game: Game,
    request: Request,
    *,
    upload: Upload | None = None,
    reset: bool = False,
    preset: Preset | None = None,
) -> Download | Question | Notice:
    name, old = await game.look(request, _house_rules_for_gm)
    if not (upload or reset or preset):
        toml = await asyncio.to_thread(as_toml, old)
        return Download(
            "The rulebook in force. Change it, or write a file with only the keys to change, and "
            "upload that with /campaign rules.",
            File(file_name(name, "rules.toml"), toml.encode()),
        )
    new = NO_HOUSE_RULES if reset else old
    overwritten = []
    if preset:
        with_it = await asyncio.to_thread(with_preset, new, preset)
        overwritten = sentences.overwritten(new, with_it)
        new = with_it
    if upload:
        new = await game.quick_worker.parse(upload, MAX_FILE, partial(rules_file.parse, new))
    chapters = await asyncio.to_thread(preview, old, new)
    answer = await game.play(
        request, ask_to_adopt, AdoptRules(old, new, uses_fields=True), overwritten, chapters
    )
    if preset in _INTRODUCTIONS and isinstance(answer, Question):
        return replace(answer, lines=(_INTRODUCTIONS[preset], "", *answer.lines))
    return answer


def adopt(turn: Turn, intent: AdoptRules) -> Receipt | Question | Notice:
    rulebook = rulebook_with(intent.new)
    cast = _fitting_cast(turn, intent)
    has_chapters = turn.rulebook.pursuits or turn.rulebook.positions
    if has_chapters and not turn.has_confirmed(_upheavals(turn.rulebook, rulebook, cast)):
        return ask_to_adopt(turn, intent)
    lost = unseatings(turn.rulebook, rulebook, cast)
    dice = turn.dice()
    for character, fitted in zip(cast, refitted(rulebook, cast, lost), strict=True):
        started = with_figures_of_fields(rulebook, fitted) if intent.uses_fields else fitted
        complete, rolled = roll_missing_scores(rulebook, started, dice)
        if rulebook.society.levels and not complete.level:
            complete = replace(complete, level=rulebook.society.starting_level)
        if complete != character:
            turn.draft.update(character, complete, *rolled)
    fixtures.follow(turn, rulebook)
    old = {"house_rules": intent.old}
    new = {"house_rules": intent.new}
    turn.draft.include(Change("rules", 0, "The rules", old, new))
    return turn.receipt(
        "rules",
        "The house rules change",
        *(each.words() for each in lost),
        *sentences.changes(intent.old, intent.new),
    )


def ask_to_adopt(
    turn: Turn, intent: AdoptRules, overwritten: Sequence[str] = (), chapters: Sequence[str] = ()
) -> Question | Notice:
    lines = sentences.changes(intent.old, intent.new)
    if not lines:
        return Notice("That is the rulebook in force already, so nothing changes.")
    cast = _fitting_cast(turn, intent)
    rulebook = rulebook_with(intent.new)
    effects = surprises(intent.old, intent.new)
    if overwritten:
        effects.append(
            f"⚠️ The preset replaces figures that are in force: {some_of(overwritten, 20)}. If any "
            "are the club's own, keep them by giving your file with the preset, or afterwards."
        )
    started = [with_figures_of_fields(rulebook, each) for each in cast]
    titles = sorted(
        {
            title
            for before, after in zip(cast, started, strict=True)
            for title in (before.fields | before.private_fields).keys()
            - (after.fields | after.private_fields).keys()
        }
    )
    choices = {}
    if titles and intent.uses_fields:
        effects.append(
            f"The figures that the club keeps under {some_of(titles)} move onto the sheets, "
            "where everybody sees them."
        )
        choices["afresh"] = "Start afresh instead"
    elif titles:
        effects.append(f"The figures that the club keeps under {some_of(titles)} are not used.")
        choices["fields"] = "Use the club's figures"
        started = cast
    for key, ability in rulebook.abilities.items():
        if lacking := [each.name for each in started if key not in each.scores]:
            effects.append(
                f"{counted(len(lacking), 'character')} will roll a starting score in "
                f"{ability.name}: {some_of(lacking, 5)}."
            )
    effects += [
        f"{ability.name} scores are hidden but kept, and return if the ability does."
        for key, ability in turn.rulebook.abilities.items()
        if key not in rulebook.abilities
    ]
    if rulebook.society.levels and not turn.rulebook.society.levels:
        effects.append(
            f"Social Levels come on. Whoever has none starts at {rulebook.society.starting_level}."
        )
    effects += fixtures.foretell(turn, rulebook)
    # The rules themselves are in the intent, so only what befalls the sheets has to be bound.
    upheavals = _upheavals(turn.rulebook, rulebook, cast)
    question = turn.ask(intent, "Adopt these rules?", "Adopt", *upheavals, choices=choices)
    return replace(question, lines=(*upheavals, *effects, *lines, *chapters))


def _upheavals(old: Rulebook, new: Rulebook, cast: Sequence[Character]) -> list[str]:
    lost = [each.words() for each in unseatings(old, new, cast)]
    return [f"⚠️ {line}" for line in (*lost, *stranded_orders(old, new, cast))]


def _fitting_cast(scene: Scene, intent: AdoptRules) -> list[Character]:
    scene.require_gm("change the rules")
    if scene.campaign.house_rules != intent.old:
        raise Refusal("The rules have changed since you were asked.", "Upload your file again.")
    cast = states.every(scene.reader, Character, scene.campaign.id)
    for character in cast:
        require_rank_kept(rulebook_with(intent.new), character)
    return cast


def _house_rules_for_gm(scene: Scene) -> tuple[str, str]:
    scene.require_gm("download or change the rules")
    return scene.campaign.name, scene.campaign.house_rules
