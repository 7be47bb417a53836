"""Typing commands as the demo's members, and printing the replies in the terminal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import discord
from rich.console import Console, Group, RenderableType
from rich.markdown import Markdown
from rich.panel import Panel
from rich.table import Table
from rich.text import Text
from simcord import ChannelHandle, InteractionResult, MemberActor

WIDTH = 88


@dataclass
class Stage:
    channel: ChannelHandle
    members: Sequence[MemberActor]
    console: Console = field(default_factory=Console)

    def chapter(self, title: str) -> None:
        self.console.print()
        self.console.rule(title)

    async def type(self, member: MemberActor, command: str, **options: Any) -> InteractionResult:
        typed = [f"{name}: {getattr(value, 'name', value)}" for name, value in options.items()]
        self._say(member, f"/{command}  {'  '.join(typed)}")
        return self._show(await member.slash(self.channel, command, **options))

    async def press(
        self, member: MemberActor, under: InteractionResult, label: str
    ) -> InteractionResult:
        assert under.response
        self._say(member, f"presses [{label}]")
        return self._show(await member.click(under.response, label=label))

    async def end_month(self, gm: MemberActor) -> None:
        await self.press(gm, await self.type(gm, "gm advance"), "End the month")

    def show_latest_post(self) -> None:
        for embed in self.channel.history()[-1].embeds:
            self._print(embed, note="")

    def invite(self, *, live: str, by_post: str) -> None:
        self.chapter("Your turn")
        self.console.print("A chase is under way at a live table. Open this page, and tap Roll:")
        self.console.print(live, soft_wrap=True, markup=False)
        self.console.print("Then choose to be the GM, and tap Next, or type /play.\n")
        self.console.print(
            "Beside it, a club plays Town by post, and Sir Robert is giving a dinner:"
        )
        self.console.print(by_post, soft_wrap=True, markup=False)
        self.console.print("\nCtrl-C stops the demo, and deletes its databases.")

    def _say(self, member: MemberActor, text: str) -> None:
        self.console.print(
            Text.assemble("\n", (f"{member.name}: ", "bold"), (text.strip(), "cyan"))
        )

    def _show(self, result: InteractionResult) -> InteractionResult:
        for message in filter(None, [result.response, *result.followups]):
            note = "only they see this" if message.ephemeral else ""
            if message.content and not result.followups:
                self.console.print(self._panel(self._markdown(message.content), note, "yellow"))
            for embed in message.embeds:
                self._print(embed, note)
        return result

    def _print(self, embed: discord.Embed, note: str) -> None:
        parts: list[RenderableType] = [self._markdown(f"**{embed.title}**")]
        if embed.description:
            parts.append(self._markdown(embed.description))
        fields = Table.grid(padding=(0, 2), expand=True)
        fields.add_column(ratio=1)
        fields.add_column(ratio=3)
        for each in embed.fields:
            fields.add_row(self._markdown(f"**{each.name}**"), self._markdown(each.value or ""))
        if embed.fields:
            parts.append(fields)
        if embed.footer.text:
            parts.append(Text(embed.footer.text, "dim"))
        self.console.print(self._panel(Group(*parts), note, str(embed.colour)))

    def _panel(self, body: RenderableType, note: str, colour: str) -> Panel:
        width = min(WIDTH, self.console.width)
        return Panel(body, subtitle=note, subtitle_align="right", border_style=colour, width=width)

    def _markdown(self, text: str) -> Markdown:
        names = {str(member.id): member.name for member in self.members}
        text = re.sub(r"<@(&?\d+)>", lambda match: "@" + names.get(match[1], "GM"), text)
        return Markdown(text.replace("\n", "  \n"))
