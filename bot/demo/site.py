"""The demo's site, exported as a GM would export it."""

import io
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile

from simcord import MemberActor

from bot.demo.stage import Stage


async def publish(stage: Stage, gm: MemberActor) -> None:
    """Unpack the site into a folder that outlasts the demo, and print where it is."""
    result = await gm.slash(stage.channel, "campaign export", format="site")
    messages = filter(None, [result.response, *result.followups])
    (attachment,) = [each for message in messages for each in message.attachments]
    folder = Path(mkdtemp(prefix="equerry-site-"))
    with ZipFile(io.BytesIO(await attachment.read())) as site:
        site.extractall(folder)
    stage.chapter("The club's site")
    stage.console.print("/campaign export format:site has written these pages, which are kept:")
    stage.console.print((folder / "index.html").as_uri(), soft_wrap=True, markup=False)
