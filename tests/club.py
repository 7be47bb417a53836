"""A club on a simulated server: the real bot, real commands and a real SQLite file."""

import random
import shutil
import sqlite3
from collections import deque
from contextlib import asynccontextmanager, closing
from copy import copy
from pathlib import Path

import discord
import simcord
from simcord.backend.errors import BackendError
from simcord.builders import ChannelHandle
from simcord.http import router

from bot.client import Equerry
from cogs.delivery.remedies import END_LABEL, OUTINGS, READY_LABEL, REMEDIES
from cogs.kit.text import unmarked
from cogs.runtime.forms import REOPEN_LABEL
from db import states
from db.database import open_database
from game.answers import rehearse
from game.core.engine import Game
from game.features import FEATURES
from game.ledger.audit import audit
from rules.characters.character import Character
from tests.limits import fault_in

BUTTON = discord.ComponentType.button.value
SERVER_MENUS = (discord.ComponentType.role_select.value, discord.ComponentType.channel_select.value)
REMEDY_LABELS = {REOPEN_LABEL, READY_LABEL, END_LABEL} | {
    each.label for each in (*REMEDIES.values(), *OUTINGS.values())
}
DAY = 24 * 3600
FIXTURES = Path(__file__).parent / "fixtures"


class ScriptedDice:
    """Seeded, but for the faces that a test lines up."""

    def __init__(self, seed=1):
        self.random = random.Random(seed)
        self.queue = deque()

    def will_roll(self, *faces):
        self.queue.extend(faces)

    def __call__(self, sides):
        return self.queue.popleft() if self.queue else self.random.randint(1, sides)


def markdown_of(messages):
    parts = []
    for message in messages:
        parts.append(message.content)
        for embed in message.embeds:
            fields = [f"{field.name}: {field.value}" for field in embed.fields]
            parts += [embed.title, embed.description, *fields, embed.footer.text]
    return "\n".join(filter(None, parts))


def text_of(*messages):
    return unmarked(markdown_of(messages))


def is_notice(message):
    """Whether a message is plain private words, with at most a refused form's text below."""
    has_only_words = all(each.title == "What you typed" for each in message.embeds)
    controls = [each for row in message.components for each in row["components"]]
    has_only_remedies = all(each.get("label") in REMEDY_LABELS for each in controls)
    return message.ephemeral and has_only_words and has_only_remedies


def _undoes(control):
    return control["custom_id"].split(":")[1] in ("undo", "late_order")


class Said:
    """The bot's answer. `in` searches it as a reader would see it."""

    def __init__(self, member, result):
        assert result.acknowledged, "the interaction was not answered"
        self.member = member
        self.result = result
        self.messages = [each for each in (result.response, *result.followups) if each]
        if result.modal:
            self.markdown = self.text = str(result.modal)
            return
        if len(self.messages) > 1 and self.messages[0].content == "Done.":
            del self.messages[0]
        self.message = self.messages[0]
        self.private = self.message.ephemeral
        self.markdown = markdown_of(self.messages)
        self.text = unmarked(self.markdown)

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return self.text

    @property
    def now(self):
        """The same message, after any edits."""
        return text_of(self.message)

    @property
    def labels(self):
        return [each.get("label") for each in self.controls]

    @property
    def controls(self):
        return [each for row in self.message.components for each in row["components"]]

    @property
    def last(self):
        """The follow-up, where the first message is a panel that was redrawn."""
        last = copy(self)
        last.message = self.messages[-1]
        last.private = last.message.ephemeral
        return last

    async def submit(self, **values):
        return Said(self.member, await self.member.actor.submit_modal(self.result, values))

    async def tap(self, label):
        return await self.member.press(self, label)

    async def pick(self, placeholder, label):
        """Choose from a menu, given how its text and the choice's label begin."""
        menus = [each for each in self.controls if each["type"] != BUTTON]
        menu = next((each for each in menus if each["placeholder"].startswith(placeholder)), None)
        if menu is None:  # Orders shows one week's menu, and has a button for each other's
            week = next(each for each in self.labels[:4] if each[-1] == placeholder[-1])
            return await (await self.tap(week)).pick(placeholder, label)
        choice = next(each for each in menu["options"] if each["label"].startswith(label))
        said = await self.member.choose(self, choice["value"], menus.index(menu))
        assert not said.result.modal, "a menu that opens a form sticks on its pick"
        leads_to_form = said.text == "Tap to fill in the form."
        return await said.tap(said.labels[0]) if leads_to_form else said

    async def tap_anything(self, rng, *, may_undo=True):
        """Confirm a question, fill in a form, or else use any one control."""
        if self.result.modal:
            inputs = [
                each["component"] for each in self.result.modal["components"] if "component" in each
            ]
            return await self.submit(
                **{
                    each["custom_id"]: [rng.choice(each["options"])["value"]]
                    if "options" in each
                    else str(rng.randint(1, 30))
                    for each in inputs
                }
            )
        if self.is_question:
            return await self.confirm()
        usable = [each for each in self.controls if not each.get("disabled")]
        usable = [each for each in usable if may_undo or not _undoes(each)]
        if not (usable := [each for each in usable if each["type"] not in SERVER_MENUS]):
            return None
        control = rng.choice(usable)
        if control["type"] == BUTTON:
            return await self.member.press(self, control["label"])
        value = rng.choice(control["options"])["value"] if "options" in control else self.member
        menus = [each for each in usable if each["type"] != BUTTON]
        return await self.member.choose(self, value, menus.index(control))

    @property
    def is_question(self):
        return self.labels[-1:] == ["Cancel"]

    def is_refusal(self, words):
        """A screen is no refusal, but plain words may have a remedy's buttons under them."""
        is_plain = not self.labels or is_notice(self.message)
        return self.private and is_plain and words in self

    async def file(self):
        (attachment,) = self.message.attachments
        return attachment.filename, await attachment.read()

    async def confirm(self):
        assert self.private
        assert self.is_question, self.text
        return await self.member.press(self, self.labels[0])


class Member:
    def __init__(self, actor, channel):
        self.actor = actor
        self.channel = channel
        self.id = actor.id

    def at(self, channel):
        return Member(self.actor, channel)

    async def __call__(self, command, /, **options):
        options = {key: getattr(value, "actor", value) for key, value in options.items()}
        return Said(self, await self.actor.slash(self.channel, command, **options))

    async def does(self, command, /, **options):
        """A command that must go through, confirmed if it asks."""
        said = await self(command, **options)
        if said.is_question:
            return await said.confirm()
        assert said.message.embeds, said
        assert "cannot be used" not in said, said
        return said

    async def press(self, said, label):
        return Said(self, await self.actor.click(said.message, label=label))

    async def choose(self, said, value, menu=0):
        menus = [each for each in said.controls if each["type"] != BUTTON]
        chosen = [getattr(value, "actor", value)]
        return Said(
            self, await self.actor.select(said.message, chosen, custom_id=menus[menu]["custom_id"])
        )

    async def press_under(self, post, label):
        return Said(self, await self.actor.click(post, label=label))

    async def suggestions(self, command, option, typed="", **filled):
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        assert len(choices) <= 25
        assert all(1 <= len(str(each[key])) <= 100 for each in choices for key in ("name", "value"))
        return [each["name"] for each in choices]


class Club:
    def __init__(self, env, game, name="The Club"):
        self.env = env
        self.game = game
        self.dice = game.source
        self.expects_rejections = False
        self.guild = env.create_guild(name)
        self.channel = self.guild.create_text_channel("club")
        self.gm_role = self.guild.create_role("GM")
        managers = self.guild.create_role(
            "Admin", permissions=discord.Permissions(manage_guild=True)
        )
        self.admin = self.join("admin", managers)
        self.gm = self.join("gm", self.gm_role)
        self.ann = self.join("ann")
        self.bob = self.join("bob")
        self.cat = self.join("cat")

    def join(self, name, *roles):
        return Member(self.guild.add_member(self.env.create_user(name), roles=roles), self.channel)

    async def open(self):
        await self.admin("campaign setup", gm_role=self.gm_role)
        return self

    async def elsewhere(self):
        return await Club(self.env, self.game, "Another Club").open()

    async def restart(self, rate_limit=0):
        await self.env.bot.clock.stop()
        await self.env.restart_bot(Equerry(self.game, rate_limit=rate_limit, shard_count=1))

    async def pace(self, pace):
        await self.admin.does("campaign setup", pace=pace)

    async def create(self, name, player=None, dice="5 5 5", **fields):
        who = {"player": player} if player else {"npc": True}
        await self.gm.does("character create", name=name, dice=dice, **who)
        for field, value in fields.items():
            await self.gm.does("gm adjust", character=name, field=field, change=f"={value}")

    async def house_rules(self, toml):
        return await self.gm.does("campaign rules", file=("rules.toml", toml.encode()))

    async def preset(self, name):
        return await self.gm.does("campaign rules", preset=name)

    async def gazette(self):
        """End the month, and return the Gazette as it was posted."""
        await self.gm.does("gm advance")
        return self.posts("📰")[-1]

    async def import_roster(self, content, name="roster.csv"):
        content = content.encode() if isinstance(content, str) else content
        return await self.gm("campaign import", file=(name, content))

    async def export(self, form):
        said = await self.gm("campaign export", format=form)
        _name, content = await said.file()
        return content

    async def assert_can_move(self):
        other = await self.elsewhere()
        question = await other.import_roster(await self.export("json"), "c.json")
        await question.confirm()
        assert other.everything() == self.everything()

    def thread_in(self, parent):
        thread = self.env.backend.create_thread(parent.id, "a thread", self.ann.id)
        return ChannelHandle(self.env, self.guild, thread)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.game.database.path)) as connection, connection:
            return connection.execute(query, values).fetchall()

    def states(self, table):
        """Everything of one kind that the server's default campaign has stored."""
        rows = self.sql(
            f"""SELECT state FROM {table} JOIN campaign ON campaign.id = campaign_id
            WHERE guild_id = ? AND place_id = 0 ORDER BY {table}.id""",
            self.guild.id,
        )
        shape = next(shape for shape, kind in states.KINDS.items() if kind == table)
        return [states.from_json(shape, state) for (state,) in rows]

    def everything(self):
        settings = "SELECT month, house_rules FROM campaign WHERE guild_id = ? AND place_id = 0"
        return [*map(self.states, states.KINDS.values()), self.sql(settings, self.guild.id)]

    def sheet(self, name) -> Character:
        return next(each for each in self.states("character") if each.name == name)

    def posts(self, words, channel=None):
        public = [each for each in (channel or self.channel).history() if not each.flags.ephemeral]
        return [each for each in public if words in text_of(each)]


def _refusing(dispatch):
    """Have simcord refuse more. The fault is kept, since a plainer reply would hide it."""

    def checked(backend, *args, json=None, **options):
        if fault := fault_in(json):
            vars(backend).setdefault("refused", []).append(fault)
            raise BackendError(400, 50035, fault)
        return dispatch(backend, *args, json=json, **options)

    return checked


router.dispatch = _refusing(router.dispatch)


class _Env(simcord.Env):
    async def _settle_internal(self, **options):
        """simcord notices that a task has gone back to waiting only when it polls, every 50 ms."""
        await super()._settle_internal(**options | {"idle": 0.005})


@asynccontextmanager
async def club_at(path, seed=1):
    """On the way out, the ledger must replay to the sheets."""
    async with open_database(path) as database:
        game = Game(database, FEATURES, rehearse=rehearse, source=ScriptedDice(seed))
        # Not simcord.run, which cannot span a fixture's set-up and tear-down.
        env = _Env(Equerry(game, shard_count=1), settle_timeout=60)
        await env.start()
        try:
            yield await Club(env, game).open()
        finally:
            await env.bot.clock.stop()
            await env.shutdown()
    env.raise_errors()
    assert vars(env.backend).get("refused", []) == []
    assert audit(path).faults == []


@asynccontextmanager
async def club_from(fixture, folder):
    """A club on a copy of a released database."""
    path = shutil.copy(fixture / "equerry.sqlite", folder / "equerry.db")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE campaign SET guild_id = 1")
        # simcord hands out the same ids each time, and no interaction's may come twice.
        connection.execute("UPDATE action SET interaction_id = -interaction_id")
        connection.execute("UPDATE question SET id = -id")
    async with club_at(path) as club:
        club.sql("DELETE FROM campaign WHERE guild_id != 1")
        club.sql(
            "UPDATE campaign SET guild_id = ?, gm_role_id = ?, discard_at = NULL",
            club.guild.id,
            club.gm_role.id,
        )
        yield club
