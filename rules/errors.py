"""The ways in which the game says no."""


class Refusal(Exception):
    """What is wrong and what to do next, both in plain text. Nothing has changed."""

    def __init__(self, cause: str = "", advice: str = "") -> None:
        super().__init__(f"{cause} {advice}".strip())
        self.cause = cause
        self.advice = advice

    def __reduce__(self) -> tuple[object, ...]:
        """Let a refusal of any subclass be pickled, so that it can cross between processes."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class NotAllowed(Refusal):
    """The caller lacks the right."""


class BadFile(Refusal):
    """An upload cannot be used; `problems` holds every reason that was found."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems
