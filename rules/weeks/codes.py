"""How a button or a menu names an order."""

from dataclasses import dataclass
from typing import Self

from rules.characters.character import Order


@dataclass(frozen=True)
class OrderCode:
    """Its text is like `hunting/0/` or `equestrian/0/7`. Posted controls hold it for years."""

    ability: str
    lessons: int = 0
    mount: int | None = None
    activity: str | None = None
    bravery: int | None = None

    @classmethod
    def of(cls, order: Order) -> Self:
        return cls(order.ability, order.lessons, order.mount, order.activity, order.bravery)

    @classmethod
    def parse(cls, text: str) -> Self:
        ability, lessons, mount, *rest = text.split("/")
        return cls(
            ability=ability,
            lessons=int(lessons),
            mount=int(mount) if mount else None,
            activity=rest[0] if rest else None,
            bravery=int(rest[1]) if len(rest) > 1 else None,
        )

    def __str__(self) -> str:
        mount = "" if self.mount is None else self.mount
        text = f"{self.ability}/{self.lessons}/{mount}"
        further = [str(part) for part in (self.activity, self.bravery) if part is not None]
        return "/".join([text, *further])
