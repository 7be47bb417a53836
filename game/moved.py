"""Import paths of earlier releases, and where their modules are now. For other programs only."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

_ROOMS = {
    "cogs.background": "cards clock",
    "cogs.commands": "inspection options",
    "cogs.delivery": "errors exchange messages",
    "cogs.runtime": "buttons gate host responder",
    "game.admin": "calendar campaign dates house_rules schedule upkeep",
    "game.core": "draft engine files intents outcomes questions request scene turn",
    "game.ledger": "audit replay undo",
    "game.play": "adjustment battle call character leaving orders outings race roll service stable",
    "game.reports": "fairness gazette history odds standings suggestions",
    "game.transfer": "archive archive_format importing privacy roster spreadsheet",
}
MOVED = {"cogs.press": "cogs.background.poster"} | {
    f"{room.partition('.')[0]}.{name}": f"{room}.{name}"
    for room, names in _ROOMS.items()
    for name in names.split()
}


class _Forwarder(MetaPathFinder, Loader):
    """Both paths give the very same module, so patching one patches the other."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


sys.meta_path.append(_Forwarder())
