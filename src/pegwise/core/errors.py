"""The errors that bad input raises, each with its cause and its cure."""


class BadInput(ValueError):
    """The base of every error that a player or a caller can put right. It prints as one line."""

    def __init__(self, cause: str, cure: str = "") -> None:
        """Keep the message's two parts: what is wrong (`cause`), and what to do about it (`cure`)."""
        super().__init__(cause, cure)
        self.cause, self.cure = cause, cure

    def __str__(self) -> str:
        return f"{self.cause} {self.cure}".rstrip()


class BadBoard(BadInput):
    """No board has this name or size."""


class BadCode(BadInput):
    """A secret or a guess that the board doesn't allow."""


class BadMark(BadInput):
    """Marks that are negative, or more than the board has holes."""


class BadGame(BadInput):
    """A value that is not a game, or a longer game than the engine takes."""


class BadName(BadInput):
    """A name that a player or a symbol can't have."""


class BadDate(BadInput):
    """A date that has no daily code."""


class BadChallenge(BadInput):
    """A challenge text that is mistyped, or from a later version."""


class BadWrittenGame(BadInput):
    """A written game that can't be read in exactly one way."""


class GameOver(BadInput):
    """A move after the end of the game."""


class NoCodeFits(BadInput):
    """No code earns all of these marks. `proved` is false when a search only failed to find one."""

    def __init__(self, proved: bool) -> None:
        unproved = "No code was found that fits these marks, though one may exist."
        super().__init__("No code fits these marks." if proved else unproved, "Check them for a slip.")
        self.proved = proved
        self.args = (proved,)  # what pickling passes to the constructor
