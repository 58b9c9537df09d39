"""Similar words from a WordNet 3 database, whose files are described in wndb(5WN) and morphy(7WN)."""

import os
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from pathlib import Path

from tomtat.errors import MissingDependency
from tomtat.similarity.matching import Match, grouped
from tomtat.similarity.numbers import value

Synset = tuple[str, int]  # part of speech, and byte offset in its data file

_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_ENDINGS = {
    "n": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "v": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "a": "er: est: er:e est:e",
    "r": "",
}
_SYNONYM = 0.6
_POINTERS = {"\\": 0.6, "+": 0.5, "&": 0.4, "@": 0.3, "~": 0.3}  # pertains to, derived, similar, broader, narrower
_SENSES = 3  # the commonest, in each part of speech
_SHORTEST = 3  # "in" is not meant as indium


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._index = {part: _entries(folder / f"index.{name}") for part, name in _PARTS.items()}
        self._irregular = {part: _entries(folder / f"{name}.exc") for part, name in _PARTS.items()}
        self._data = {part: (folder / f"data.{name}").read_bytes() for part, name in _PARTS.items()}
        self.synsets = lru_cache(50_000)(self._synsets)

    def similar_words(self, summary: Collection[str], document: Collection[str]) -> Iterator[Match]:
        """Words that share a sense, or whose senses are one pointer apart."""
        sources = grouped(document, self.synsets)
        for word in summary:
            for synset in self.synsets(word):
                for related, similarity in [(synset, _SYNONYM), *self._pointers(synset)]:
                    yield from (Match(word, source, similarity) for source in sources.get(related, ()))

    def _synsets(self, word: str) -> list[Synset]:
        if len(word) < _SHORTEST or value(word) is not None:
            return []
        found = []
        for part in _PARTS:
            for lemma in self._lemmas(word, part):
                if fields := self._index[part].get(lemma, "").split():
                    offsets = fields[-int(fields[1]) :]
                    found += [(part, int(offset)) for offset in offsets[:_SENSES]]
        return found

    def _lemmas(self, word: str, part: str) -> list[str]:
        """Whatever the word might be an inflection of."""
        rules = (rule.split(":") for rule in _ENDINGS[part].split())
        regular = [word.removesuffix(ending) + base for ending, base in rules if word.endswith(ending)]
        return [word, *(self._irregular[part].get(word, "").split() or regular)]

    def _pointers(self, synset: Synset) -> Iterator[tuple[Synset, float]]:
        data, offset = self._data[synset[0]], synset[1]
        fields = data[offset : data.index(b"|", offset)].decode().split()
        count_at = 4 + 2 * int(fields[3], 16)
        for at in range(count_at + 1, count_at + 1 + 4 * int(fields[count_at]), 4):
            symbol, target, part = fields[at : at + 3]
            if symbol in _POINTERS:
                yield ("a" if part == "s" else part, int(target)), _POINTERS[symbol]


def _entries(path: Path) -> dict[str, str]:
    """The rest of each line under its first word; the licence's lines begin with a space."""
    lines = (line.partition(" ") for line in path.read_text("utf-8").splitlines())
    return {word: rest for word, _, rest in lines if word}


_wordnet_in = cache(WordNet)


def load_wordnet() -> WordNet:
    """The database in the folder that WordNet's own variable WNSEARCHDIR names, or else Debian's."""
    folder = Path(os.environ.get("WNSEARCHDIR") or "/usr/share/wordnet")
    try:
        return _wordnet_in(folder)
    except OSError as error:
        raise MissingDependency(
            f"WordNet is not in {folder}. Install it (apt install wordnet-base), or set WNSEARCHDIR to its folder."
        ) from error
