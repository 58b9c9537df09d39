"""The written pairs name nobody. They have slots: [M] and [F2] for a man's and a woman's name, [m] for the surname."""

import re
from collections import Counter
from collections.abc import Iterable
from random import Random

from tomtat.languages.english.common_words import english_words

SLOT = re.compile(r"\[([MFmf])(\d?)\]")
_SPEAKER = re.compile(r"\b([A-Z][a-z]+),? (?:said|told|says)\b")
_PRONOUN = r"[^.]{0,120}?\b(?:(?P<m>he|his)|she|her)\b"


class Cast:
    """Given names by sex, and surnames, of those who speak in some articles. They are put together at random."""

    def __init__(self, articles: Iterable[str]) -> None:
        votes, surnames = Counter(), set()
        for article in articles:
            for surname in sorted(set(_SPEAKER.findall(article))):
                full = re.search(rf"\b([A-Z][a-z]{{2,}}) {surname}\b", article)
                if full and english_words().isdisjoint(full[0].lower().split()):
                    surnames.add(surname)
                    votes.update((full[1], "m" if m["m"] else "f") for m in re.finditer(surname + _PRONOUN, article))
        self._surnames, self._random = sorted(surnames), Random(0)
        self._given = {
            sex: [name for name, own in votes if own == sex and votes[name, sex] > 1 + 4 * votes[name, other]]
            for sex, other in ("mf", "fm")
        }

    def filled(self, english: str, vietnamese: str) -> tuple[str, str]:
        people = {}

        def name(slot: re.Match[str]) -> str:
            sex, choose = slot[1].lower(), self._random.choice
            given, surname = people.setdefault((sex, slot[2]), (choose(self._given[sex]), choose(self._surnames)))
            return f"{given} {surname}" if slot[1].isupper() else surname

        return SLOT.sub(name, english), SLOT.sub(name, vietnamese)
