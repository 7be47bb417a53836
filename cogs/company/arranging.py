"""The screen on which a host settles an invitation."""

from dataclasses import astuple, replace
from typing import Literal

from discord import ButtonStyle

from cogs.company.company import side_line
from cogs.kit.reply import Button, Option, Reply, present
from cogs.kit.text import FIELD, Field, capitalised, embed, escape, some_lines
from cogs.kit.verbs import Verb
from cogs.post.orders import order_text
from game.company.arranging import Arrangement
from game.company.company import Proposal
from game.pursuits.pursuits import ANY_WEEK
from rules.frame import WEEKS_IN_MONTH
from rules.numbers import crowns_text, signed_average
from rules.post.orders import weeks_of
from rules.pursuits import describing
from rules.stable.mounts import HIRED

Part = Literal["week", "mount", "rival", "stake", "page"]

_STAKES = (0, 5, 10, 20, 25, 50, 100, 200, 500, 1000)


def _proposal_text(proposal: Proposal) -> str:
    """How a control names a proposal, like `match/2//7/50`. Posted controls hold this text."""
    return "/".join("" if part is None else str(part) for part in astuple(proposal))


def parse_proposal(text: str) -> Proposal:
    pursuit, *numbers = text.split("/")
    week, mount, rival, stake = (int(each) if each else None for each in numbers)
    return Proposal(pursuit, week=week, mount=mount, rival=rival, stake=stake or 0)


@present.register
def _arrangement(arrangement: Arrangement) -> Reply:
    choice = arrangement.choice
    pursuit = choice.pursuit
    rulebook = choice.situation.rulebook
    prospect = choice.prospect
    week = arrangement.proposal.week
    lines = [f"*{escape(pursuit.about)}*"] if pursuit.about else []
    _, *terms = describing.terms(rulebook, pursuit, prospect.level)  # the first is its one week
    lines += [f"- {escape(capitalised(each))}" for each in terms]
    lines.append("")  # which ends the list
    average = signed_average(prospect.social_points)
    lines.append(f"On average {average} points, before any for the company or for winning.")
    lines += [side_line(each, pursuit) for each in arrangement.sides]
    if choice.obstacle:
        lines.append(f"🚫 {escape(choice.obstacle)}")
    if replaced := _booked_in(arrangement, week):
        lines.append(f"⚠️ It takes the place of {escape(replaced)}.")
    fields = []
    if pursuit.has_outcomes:
        chances = [f"- {escape(each)}" for each in describing.chances(rulebook, prospect)]
        heading = "Besides the check" if pursuit.check else "What may come of it"
        fields.append(Field(heading, some_lines(chances, FIELD)))
    title = f"{pursuit.name}, in week {week}" if week else pursuit.name
    made = embed(
        title,
        description="\n".join(lines).strip(),
        fields=fields,
        footer="Sending it posts a card in this channel",
    )
    return Reply([made], private=True, buttons=[*_menus(arrangement), *_buttons(arrangement)])


def _menus(arrangement: Arrangement) -> list[Button]:
    proposal = arrangement.proposal
    choice = arrangement.choice
    menus = []
    if proposal.week:
        weeks = [
            Option(f"Week {week}", week, _booked_in(arrangement, week) or "free")
            for week in range(1, WEEKS_IN_MONTH + 1)
        ]
        menus.append(_menu(arrangement, "week", "In which week?", weeks, proposal.week))
    if proposal.mount is not None and choice.situation.stable:
        mounts = [
            Option(f"On {each.name}", each.id, each.breed) for each in choice.situation.stable
        ]
        mounts.append(Option("On a hired mount", HIRED))
        menus.append(_menu(arrangement, "mount", "On which mount?", mounts, proposal.mount))
    if arrangement.rivals:
        rivals = [Option(each.name, each.id) for each in arrangement.rivals.items]
        menus.append(_menu(arrangement, "rival", "Whom do you challenge?", rivals, proposal.rival))
    most = choice.pursuit.most_stake
    if most and choice.situation.rulebook.race.betting:
        amounts = [*(each for each in _STAKES if each < most), most]
        stakes = [Option(f"For {crowns_text(n)}" if n else "For no stake", n) for n in amounts]
        menus.append(_menu(arrangement, "stake", "For what stake?", stakes, proposal.stake))
    return menus


def _menu(
    arrangement: Arrangement, part: Part, label: str, options: list[Option], chosen: int | None
) -> Button:
    options = [each._replace(is_chosen=each.value == chosen) for each in options]
    return replace(_amending(arrangement, label, part), options=options)


def _amending(arrangement: Arrangement, label: str, part: Part, *value: int) -> Button:
    host = arrangement.choice.situation.character.id
    values = (host, _proposal_text(arrangement.proposal), part, *value)
    return Button(label, Verb.ARRANGE, arrangement.campaign.id, values)


def _buttons(arrangement: Arrangement) -> list[Button]:
    campaign = arrangement.campaign
    choice = arrangement.choice
    host = choice.situation.character.id
    lacks_rival = choice.pursuit.rival and not arrangement.proposal.rival
    buttons = [
        Button(
            "Send the challenge" if choice.pursuit.rival else "Send the invitation",
            Verb.INVITE,
            campaign.id,
            (host, campaign.month, _proposal_text(arrangement.proposal)),
            style=ButtonStyle.primary,
            disabled=bool(choice.obstacle or lacks_rival),
        )
    ]
    rivals = arrangement.rivals
    if rivals and (rivals.has_more or rivals.number):
        following = rivals.number + 1 if rivals.has_more else 0
        buttons.append(_amending(arrangement, "Other rivals", "page", following))
    return [*buttons, Button("Back", Verb.PURSUITS, campaign.id, (host, campaign.month, ANY_WEEK))]


def _booked_in(arrangement: Arrangement, week: int | None) -> str:
    rulebook = arrangement.choice.situation.rulebook
    booked = [each for each in arrangement.booked if week in weeks_of(each)]
    return order_text(rulebook, booked[0].without_reason(), room=40) if booked else ""
