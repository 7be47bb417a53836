"""Taking weeks out of a month."""

from rules.characters.character import Character
from rules.frame import Pace
from rules.obstacles import Obstructed, ShortOfWeeks


def spend_weeks(
    character: Character, weeks: int, pace: Pace, *, on_duty: bool = False
) -> Character:
    """Use up weeks of this month. What may be done `on_duty` takes the duty weeks first."""
    if pace == "free":
        return character
    duty = duty_weeks_used(character, weeks, on_duty=on_duty)
    return character.with_weeks(character.weeks - (weeks - duty), character.duty_weeks - duty)


def duty_weeks_used(character: Character, weeks: int, *, on_duty: bool) -> int:
    """How many of the weeks would be duty weeks. It refuses if too few others are free."""
    duty = min(weeks, character.duty_weeks) if on_duty else 0
    if weeks - duty > character.weeks:
        shorter = "Choose something shorter, or wait" if character.weeks else "Wait"
        shortage = ShortOfWeeks(
            name=character.name,
            needed=weeks,
            free=character.weeks,
            duty=character.duty_weeks,
            may_use_duty=on_duty,
        )
        raise Obstructed(shortage, f"{shorter} for next month.")
    return duty
