"""A Discord on loopback, just enough of one to run the real program as its own process."""

import asyncio
import json
import os
import sys
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from aiohttp import web

from tests.forks import Fork
from tests.limits import REQUEST_BYTES, fault_in

TOKEN = "a-token-for-tests"
ROOT = Path(__file__).parents[1]
BOT = {"id": "900000000000000001", "username": "Equerry", "discriminator": "0", "avatar": None}
ADMIN = 800000000000000001
GM = 700000000000000007
GM_ROLE = 600000000000000001
ADMINISTRATOR = 8
MANAGE_SERVER = 32
VIEW_CHANNEL = 1024
READ_HISTORY = 65536
EPHEMERAL = 64
GUILD = 1 << 56
BYTES_A_SECOND = 10_000_000 / 8  # Discord's 3 seconds run until it has the whole file
OPTION_TYPES = {str: 3, int: 4, bool: 5, float: 10, tuple: 11}  # a file is (name, bytes)

# Python runs this before the program, so the program needs no switch for tests.
SITE = """
import discord.gateway, discord.http, yarl
discord.http.Route.BASE = "http://127.0.0.1:{port}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://127.0.0.1:{port}/gateway")
import discord.client
async def at_once(*args, **kwargs): pass
discord.client.Client.before_identify_hook = at_once
import discord.state
make_state = discord.state.ConnectionState.__init__
def make_impatient_state(self, **options):  # by default it waits 2 seconds for more servers
    make_state(self, **options | dict(guild_ready_timeout=0.5))
discord.state.ConnectionState.__init__ = make_impatient_state
"""


def guild_id(number):
    return GUILD + (number << 22)


def user(number):
    return {"id": str(number), "username": "member", "discriminator": "0", "avatar": None}


def reply(body, status=200):
    return web.Response(
        body=json.dumps(body), status=status, headers={"Content-Type": "application/json"}
    )


@dataclass
class Call:
    """One interaction, and all that the bot said to it."""

    payload: dict
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    delay: float = 0
    callbacks: list = field(default_factory=list)
    messages: list = field(default_factory=list)

    @property
    def text(self):
        return json.dumps(self.messages, ensure_ascii=False)

    async def answer(self):
        await asyncio.wait_for(self.answered.wait(), 120)
        return self


class Discord:
    def __init__(self, guilds=1, shards=1):
        self.guilds = guilds
        self.shards = shards
        self.sockets = {}
        self.calls = {}
        self.files = {}
        self.posts = []
        self.cards = {}
        self.nonces = {}
        self.troubles = []
        self.refused = []
        self.syncs = 0
        self.refusing = False
        self.is_archived = False
        self.permissions = ADMINISTRATOR | VIEW_CHANNEL | READ_HISTORY
        self.upload_limit = 10 << 20
        self._ids = count(time.time_ns())
        self._sequence = count(1)

    def routes(self):
        return [
            web.get("/api/users/@me", self._me),
            web.get("/api/oauth2/applications/@me", self._application),
            web.get("/api/gateway/bot", self._gateway_address),
            web.put("/api/applications/{id}/commands", self._sync),
            web.post("/api/interactions/{id}/{token}/callback", self._callback),
            web.route("*", "/api/webhooks/{id}/{token}{rest:.*}", self._webhook),
            web.get("/api/guilds/{guild}/members/{id}", self._member),
            web.get("/api/channels/{id}/messages", self._history),
            web.post("/api/channels/{id}/messages", self._post),
            web.patch("/api/channels/{id}/messages/{message}", self._edit),
            web.patch("/api/channels/{id}", self._reopen),
            web.get("/files/{id}", self._file),
            web.get("/gateway{rest:/?}", self._gateway),
        ]

    def trouble(self, method, path, how, times=1):
        """The next requests that match meet `how`: a status and a code, or one of these.

        "hang" never answers. "drop" cuts the line before Discord acts, and "drop late" after.
        """
        self.troubles += [(method, path, how)] * times

    @web.middleware
    async def misbehave(self, request, handler):
        for each in self.troubles:
            method, path, how = each
            if request.method == method and path in request.path:
                self.troubles.remove(each)
                if isinstance(how, tuple):
                    return reply({"message": "Not today", "code": how[1]}, how[0])
                if how != "drop":
                    await (asyncio.sleep(3600) if how == "hang" else handler(request))
                request.transport.abort()
                return web.Response()
        return await handler(request)

    async def slash(self, command, member=ADMIN, guild=0, typing=None, **values):
        """Send a command, or with `typing` an autocomplete. This does not wait for the answer."""
        name, *subcommand = command.split()
        data = {"id": "1", "name": name, "type": 1, "resolved": {"attachments": {}}}
        options = []
        for key, value in values.items():
            option = {"name": key, "type": OPTION_TYPES[type(value)], "value": value}
            if isinstance(value, tuple):
                option["value"] = self._attach(data, *value)
            options.append(option | ({"focused": True} if key == typing else {}))
        data["options"] = (
            [{"name": subcommand[0], "type": 1, "options": options}] if subcommand else options
        )
        return await self._interact(4 if typing else 2, data, member, guild)

    async def press(self, call, index=0, member=ADMIN, choose=None):
        """Tap a control of the call's last message. This does not wait for the answer."""
        message = self._message(call.messages[-1])
        controls = [each for row in message["components"] for each in row["components"]]
        custom_id = controls[index]["custom_id"]
        data = {"custom_id": custom_id, "component_type": 2}
        data |= {"component_type": 3, "values": [choose]} if choose else {}
        guild = (int(call.payload["guild_id"]) - GUILD) >> 22
        return await self._interact(3, data, member, guild, message=message)

    async def ask(self, *args, **kwargs):
        """Send a command, and wait for its answer."""
        call = await self.slash(*args, **kwargs)
        return await call.answer()

    async def tap(self, *args, **kwargs):
        """Tap a control, and wait for its answer."""
        call = await self.press(*args, **kwargs)
        return await call.answer()

    async def deliver(self, payload):
        socket = self.sockets[(int(payload["guild_id"]) >> 22) % self.shards]
        await self._dispatch(socket, "INTERACTION_CREATE", payload)

    async def _interact(self, kind, data, member, guild, **more):
        number = str(next(self._ids))
        home = str(guild_id(guild))
        permissions = str(MANAGE_SERVER if member == ADMIN else 0)
        payload = {
            "id": number, "token": number, "application_id": BOT["id"], "type": kind, "version": 1,
            "data": data, "guild_id": home, "channel_id": home, "channel": self._channel(home),
            "member": {"user": user(member), "flags": 0, "permissions": permissions,
                       "roles": [str(GM_ROLE)] if member == GM else []},
            "app_permissions": str(self.permissions), "attachment_size_limit": self.upload_limit,
            **more,
        }  # fmt: skip
        self.calls[number] = call = Call(payload)
        await self.deliver(payload)
        return call

    def _attach(self, data, name, content):
        number = str(next(self._ids))
        self.files[number] = content
        url = f"http://127.0.0.1:{self.port}/files/{number}"
        data["resolved"]["attachments"][number] = {
            "id": number, "filename": name, "size": len(content),
            "url": url, "proxy_url": url,
        }  # fmt: skip
        return number

    def _channel(self, guild):
        return {"id": guild, "guild_id": guild, "type": 0, "name": "club", "position": 0}

    def _message(self, sent):
        return {
            "id": str(next(self._ids)), "channel_id": str(GUILD), "author": BOT, "type": 0,
            "content": "", "attachments": [], "mentions": [], "mention_roles": [],
            "embeds": sent.get("embeds") or [],
            "timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": None, "tts": False,
            "pinned": False, "mention_everyone": False, "flags": sent.get("flags") or 0,
            "components": sent.get("components") or [],
        }  # fmt: skip

    async def _me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        return reply(BOT)

    async def _application(self, request):
        facts = {"name": "Equerry", "description": "", "icon": None, "verify_key": "", "flags": 0}
        rest = {"bot_public": True, "bot_require_code_grant": False, "owner": user(ADMIN)}
        return reply({"id": BOT["id"], **facts, **rest})

    async def _gateway_address(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = f"ws://127.0.0.1:{self.port}/gateway"
        return reply({"url": url, "shards": self.shards, "session_start_limit": limit})

    async def _sync(self, request):
        self.syncs += 1
        return reply([])

    async def _file(self, request):
        return web.Response(body=self.files[request.match_info["id"]])

    async def _body(self, request):
        body = await self._read(request)
        if body.get("upload", 0) > REQUEST_BYTES:
            raise web.HTTPRequestEntityTooLarge(REQUEST_BYTES, body["upload"])
        if fault := fault_in(body):
            self.refused.append(fault)
            raise web.HTTPBadRequest(text=fault)
        return body

    async def _read(self, request):
        if request.content_type == "application/json":
            return await request.json()
        form = await request.post()
        files = [(each.filename, each.file.read()) for key, each in form.items() if "files" in key]
        self.last_file = files[0]
        return json.loads(form["payload_json"]) | {"upload": len(files[0][1])}

    async def _callback(self, request):
        call = self.calls[request.match_info["token"]]
        body = await self._body(request)
        if call.callbacks:
            return reply({"message": "Already acknowledged", "code": 40060}, 400)
        call.delay = time.perf_counter() - call.sent_at + body.get("upload", 0) / BYTES_A_SECOND
        call.callbacks.append(body["type"])
        call.acknowledged.set()
        if self.refusing or (body.get("upload") and call.delay > 3):
            return reply({"message": "Unknown interaction", "code": 10062}, 404)
        if body["type"] not in (5, 6):
            self._hear(call, body["data"])
        number = call.payload["id"]
        return reply({"interaction": {"id": number, "response_message_id": number}})

    async def _webhook(self, request):
        call = self.calls[request.match_info["token"]]
        if request.method == "GET":
            return reply(self._message(call.messages[0]))
        body = await self._body(request)
        self._hear(call, body | {"is_follow_up": request.method == "POST"})
        return reply(self._message(body))

    def _hear(self, call, message):
        call.messages.append(message)
        if message.get("content") != "Done.":
            call.answered.set()

    async def _post(self, request):
        body = await self._body(request)
        if self.nonces.setdefault(body["nonce"], body) is body:
            self.posts.append(body)
        return reply(self._message(body))

    async def _edit(self, request):
        if not self.permissions & VIEW_CHANNEL:
            return reply({"message": "Missing Access", "code": 50001}, 403)
        if self.is_archived:
            return reply({"message": "Thread is archived", "code": 50083}, 400)
        self.cards[request.match_info["message"]] = body = await self._body(request)
        return reply(self._message(body))

    async def _reopen(self, request):
        self.is_archived = (await request.json())["archived"]
        return reply(self._channel(request.match_info["id"]))

    async def _history(self, request):
        """The channel's history holds only the public follow-ups."""
        whose = {"type": 2, "user": user(ADMIN), "authorizing_integration_owners": {}}
        return reply(
            [
                self._message(each) | {"interaction_metadata": whose | {"id": number}}
                for number, call in self.calls.items()
                for each in call.messages
                if each.get("is_follow_up") and not each.get("flags", 0) & EPHEMERAL
            ]
        )

    async def _member(self, request):
        return reply({"user": user(request.match_info["id"]), "roles": [], "flags": 0})

    async def _dispatch(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            message = frame.json()
            if message["op"] == 1:
                await socket.send_json({"op": 11})
            elif message["op"] == 2:
                await self._welcome(socket, message["d"].get("shard", [0, 1]))
        return socket

    async def _welcome(self, socket, shard):
        ids = map(guild_id, range(self.guilds))
        guilds = [str(each) for each in ids if (each >> 22) % shard[1] == shard[0]]
        await self._dispatch(socket, "READY", {
            "user": BOT, "session_id": "s", "application": {"id": BOT["id"], "flags": 0},
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway", "shard": shard,
            "guilds": [{"id": each, "unavailable": True} for each in guilds],
        })  # fmt: skip
        for each in guilds:
            await self._dispatch(socket, "GUILD_CREATE", {
                "id": each, "name": "The Club", "unavailable": False, "member_count": 1,
                "roles": [{"id": each, "name": "@everyone", "permissions": "8"}],
                "channels": [self._channel(each)], "members": [],
            })  # fmt: skip
        self.sockets[shard[0]] = socket


class Machine:
    """A folder in which the program runs against one loopback Discord.

    If it `forks`, `start` and `equerry` skip the program's imports. `spawn` never does.
    """

    def __init__(self, discord, folder, forks=False):
        self.discord = discord
        self.folder = folder
        self.forks = forks
        self.processes = []
        self.database = folder / "equerry.db"
        self.log = folder / "log"
        self._site = SITE.format(port=discord.port)
        (folder / "sitecustomize.py").write_text(self._site)

    def _environment(self, settings):
        kept = {key: value for key, value in os.environ.items() if not key.startswith("EQUERRY_")}
        paths = os.pathsep.join(map(str, (self.folder, ROOT)))
        ours = {"PYTHONPATH": paths, "DISCORD_TOKEN": TOKEN, "EQUERRY_RATE_LIMIT": "0"}
        return kept | ours | settings

    async def spawn(self, *arguments, module="bot", output=asyncio.subprocess.PIPE, **settings):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, *arguments),
            cwd=self.folder,
            env=self._environment(settings),
            stdout=output,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(process)
        return process

    async def _launch(self, *arguments, output, module="bot", **settings):
        if not self.forks:
            return await self.spawn(*arguments, module=module, output=output, **settings)
        with Path(os.devnull).open() as nothing:
            process = Fork(
                module,
                arguments,
                stdin=nothing,
                stdout=output,
                stderr=output,
                cwd=self.folder,
                env=self._environment(settings),
                prelude=self._site,
            )
        self.processes.append(process)
        return process

    async def equerry(self, *arguments, **settings):
        """Run a command to its end, for its status and output."""
        with TemporaryFile() as output:
            process = await self._launch(*arguments, output=output, **settings)
            status = await asyncio.wait_for(process.wait(), 300)
            output.seek(0)
            return status, output.read().decode()

    async def cut_short(self, *arguments, seconds):
        """Run a command, and kill it after some seconds. Say whether it was still at work."""
        with TemporaryFile() as output:
            process = await self._launch(*arguments, output=output)
            await asyncio.sleep(seconds)
            with suppress(ProcessLookupError):
                process.kill()
            return await process.wait() != 0

    async def start(self, module="bot", **settings):
        self.discord.sockets.clear()
        with self.log.open("a") as log:
            process = await self._launch("run", module=module, output=log, **settings)
        await until(lambda: len(self.discord.sockets) == self.discord.shards or process.returncode)
        assert process.returncode is None, self.log.read_text()
        return process


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


@asynccontextmanager
async def machine_in(folder, guilds=1, shards=1, forks=False):
    discord = Discord(guilds, shards)
    application = web.Application(client_max_size=110 << 20, middlewares=[discord.misbehave])
    application.add_routes(discord.routes())
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    discord.port = runner.addresses[0][1]
    machine = Machine(discord, folder, forks)
    try:
        yield machine
    finally:
        for process in machine.processes:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        await runner.cleanup()
    assert discord.refused == []
