"""What a translator is, and choosing one by name."""

from typing import Protocol

from tomtat.text.candidate import Candidate


class Translator(Protocol):
    @property
    def signature(self) -> str:
        """The method, and the hashes of all that it reads."""

    def translate(self, text: str, n_best: int = 1) -> list[Candidate]:
        """One English sentence in Vietnamese: at least one candidate, best first. Safe across threads."""
