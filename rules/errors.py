"""The ways in which the game says no."""


class Refusal(Exception):
    """Plain text that says what is wrong and what to do next. Nothing has changed."""


class NotAllowed(Refusal):
    """The caller lacks the right."""


class BadFile(Refusal):
    """An upload cannot be used; `problems` holds every reason that was found."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems
