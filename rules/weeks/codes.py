"""How a button or a menu names an order."""

from dataclasses import dataclass
from typing import Self

from rules.characters.order import (
    CompanyTerms,
    LessonsTerms,
    OutingTerms,
    PursuitTerms,
    Terms,
    WordsTerms,
)


@dataclass(frozen=True)
class OrderCode:
    """Its text is like `hunting/0/` or `equestrian/0/7`. Posted controls hold it for years."""

    key: str  # of an ability or a pursuit
    lessons: int = 0
    mount: int | None = None
    activity: str | None = None
    bravery: int | None = None

    @classmethod
    def of(cls, terms: Terms) -> Self:
        match terms:
            case OutingTerms():
                return cls(terms.ability, mount=terms.mount)
            case LessonsTerms():
                return cls(terms.ability, lessons=terms.weeks)
            case PursuitTerms():
                return cls(
                    terms.pursuit, mount=terms.mount, activity=terms.kind, bravery=terms.bravery
                )
            case CompanyTerms():
                return cls(terms.pursuit, mount=terms.mount, activity=terms.kind)
            case WordsTerms():
                return cls("-")

    @classmethod
    def parse(cls, text: str) -> Self:
        key, lessons, mount, *rest = text.split("/")
        return cls(
            key=key,
            lessons=int(lessons),
            mount=int(mount) if mount else None,
            activity=rest[0] if rest else None,
            bravery=int(rest[1]) if len(rest) > 1 else None,
        )

    def __str__(self) -> str:
        mount = "" if self.mount is None else self.mount
        text = f"{self.key}/{self.lessons}/{mount}"
        further = [str(part) for part in (self.activity, self.bravery) if part is not None]
        return "/".join([text, *further])
