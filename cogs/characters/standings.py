"""The standings."""

from cogs.kit.reply import Reply, pager, present
from cogs.kit.text import Field, embed, escape
from cogs.kit.verbs import Verb
from db.campaigns import Campaign
from game.characters.standings import LEVEL, Standings
from rules.book.rulebook import rulebook_with
from rules.characters.standings import Standing
from rules.numbers import counted, ordinal, score_text, signed, whole_text


def place_text(standing: Standing) -> str:
    return f"`{standing.place}=`" if standing.is_tied else f"`{standing.place}`"


def aim_text(campaign: Campaign) -> str:
    """Say what wins the year."""
    ending = "the twelfth month" if campaign.start is None else "December"
    if not rulebook_with(campaign.house_rules).society.levels:
        return f"Whoever has the most Social Points at the end of {ending} wins the year."
    return (
        "Each month's Social Points raise or lower your Social Level. Whoever stands highest at "
        f"the end of {ending} wins the year."
    )


@present.register
def _standings(table: Standings) -> Reply:
    def value(standing: Standing) -> str:
        if table.key == LEVEL:
            return f"Level {standing.value} ({signed(standing.tiebreak)} this month)"
        if table.is_score:
            return score_text(standing.value)
        return signed(standing.value) if table.key == "month_points" else whole_text(standing.value)

    lines = [
        f"{place_text(each)} {escape(each.name)} · **{value(each)}**" for each in table.page.items
    ]
    fields = []
    if own := table.own:
        joint = "joint " if own.is_tied else ""
        place = f"{joint}{ordinal(own.place)} of {table.count:,}"
        fields.append(Field("Your place", f"{escape(own.name)} is {place}, with {value(own)}."))
    note = f"{table.month} · {counted(table.count, 'character')} · page {table.page.number + 1}"
    description = "\n".join(lines) or "Nobody yet. Start with `/play`."
    made = embed(f"Standings: {table.title}", description=description, fields=fields, footer=note)
    return Reply([made], buttons=pager(table.page, Verb.STANDINGS, table.campaign, table.key))
