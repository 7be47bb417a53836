"""The shape of a fixture, which is a race that the calendar opens and runs by itself."""

from collections.abc import Iterator
from typing import Annotated

from rules.book.chapters import About, Months, Title
from rules.book.section import Section
from rules.book.values import lines, whole
from rules.calendar import MONTHS
from rules.frame import MAX_AMOUNT, MAX_FIELD
from rules.names import either, fold
from rules.numbers import counted, crowns_text, entry_fee_text

MAX_FIXTURES = 24
_MOST_RIVALS = MAX_FIELD - 1


class Fixture(Section):
    name: Title
    about: About | None = None
    months: Months = ()
    fee: Annotated[int, whole(0, MAX_AMOUNT)] = 0
    prize: Annotated[int, whole(0, MAX_AMOUNT)] = 0
    fame: Annotated[int, whole(0, MAX_AMOUNT)] = 0
    rivals: Annotated[int, whole(0, _MOST_RIVALS)] = 0
    rival_names: Annotated[tuple[Title, ...], lines(_MOST_RIVALS)] = ()

    @property
    def rival_count(self) -> int:
        """How many rivals run. Where no number is given, each one that is named does."""
        return self.rivals or len(self.rival_names)


def fixture_faults(where: str, fixture: Fixture, *, is_partial: bool) -> Iterator[str]:
    """A sentence for each fault, which begins with its key. A partial fixture may lack things."""
    if not fixture.months and not is_partial:
        yield f'{where} needs its months. Add months = ["June"]'
    if 0 < fixture.rivals < len(fixture.rival_names):
        yield (
            f"{where} names {len(fixture.rival_names)} rivals, and has rivals = {fixture.rivals}. "
            "Make them agree"
        )
    unnamed = range(len(fixture.rival_names), fixture.rival_count)  # which go by their numbers
    names = [*map(fold, fixture.rival_names), *(fold(f"Rival {each + 1}") for each in unnamed)]
    if not all(names):
        yield f"{where}.rival_names has a name with no letter or digit. Change it"
    elif len(set(names)) < len(names):
        yield f"{where}.rival_names gives two rivals the same name. Give each its own"


def fixture_terms(fixture: Fixture) -> str:
    months = [name for number, name in enumerate(MONTHS, 1) if number in fixture.months]
    when = "every month" if len(months) == len(MONTHS) else f"each {either(months, 'and')}"
    phrases = [f"a race {when}", entry_fee_text(fixture.fee)]
    if fixture.prize:
        phrases.append(f"a prize of {crowns_text(fixture.prize)}")
    if fixture.fame:
        phrases.append(f"{counted(fixture.fame, 'Social Point')} for the winner")
    phrases.append(counted(fixture.rival_count, "rival") if fixture.rival_count else "no rivals")
    return "; ".join(phrases) + "."
