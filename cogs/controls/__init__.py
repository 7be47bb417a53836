"""What buttons, menus and forms do. Importing this package registers a handler for every verb."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
