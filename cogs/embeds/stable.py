"""A character's mounts."""

from cogs.embeds.reply import Reply, present
from cogs.embeds.text import DESCRIPTION, bold, embed, escape, paged
from game.play.stable import Stable
from rules.mounts import Mount, effect_text


@present.register
def _stable(stable: Stable) -> Reply:
    lines = [_line(stable, mount) for mount in stable.mounts]
    if stable.usual is None:
        hired = stable.rulebook.mounts.hired
        lines.append(f"Usually rides a hired mount ({hired}). Buy one with `/stable buy`.")
    title = f"{stable.character.name}'s stable"
    return Reply(
        [embed(title, "\n".join(page)) for page in paged(lines, DESCRIPTION)], private=True
    )


def _line(stable: Stable, mount: Mount) -> str:
    steps = stable.rulebook.mounts.of(mount.quality).steps
    facts = [escape(mount.breed), f"Results {effect_text(steps)}"]
    if mount.owner != stable.character.id:
        facts.append(f"borrowed from {escape(stable.names[mount.owner])}")
    elif mount.borrower:
        facts.append(f"lent to {escape(stable.names[mount.borrower])}")
    return f"{bold(mount.name)}{' (usual)' * (mount == stable.usual)}\n{' · '.join(facts)}"
