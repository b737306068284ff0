"""One error for each kind of mistake. Each message names the cause and what would be right."""

import errno


class PlainoddsError(ValueError):
    """Bad input of any kind. The command line prints the message and exits with 2."""


class FileError(PlainoddsError):
    """A game file, site config or export that cannot be used."""

    def __init__(self, source: str, key: str, problem: str) -> None:
        super().__init__(source, key, problem)
        self.source, self.key, self.problem = source, key, problem

    def __str__(self) -> str:
        return ": ".join(part for part in (self.source, self.key, self.problem) if part)


class InputError(PlainoddsError):
    """An argument that the game or command does not offer."""


class MoveError(PlainoddsError):
    """A move that the rules of a round forbid."""


class WalletError(PlainoddsError):
    """A stake or refill that the wallet refuses."""


class ProofError(PlainoddsError):
    """A game that cannot be published, because its stated return is not proved."""


def cause_of(error: OSError) -> str:
    """The system's reason, to stand within a sentence."""
    return str(error.strerror or error).lower()


def cure_for(error: OSError, usual: str) -> str:
    """What to do about a write that failed. No other folder on a full disk would help."""
    is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    return "Free some space on that disk, and try again." if is_full else usual
