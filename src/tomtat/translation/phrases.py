"""A phrase table as a source of options."""

from collections.abc import Sequence

import numpy as np

from tomtat.rewriting.decoder import Decoder
from tomtat.rewriting.options import Options
from tomtat.rewriting.phrase_table import SCORES, Matches, PhraseTable
from tomtat.translation.units import CARRIED, Unit
from tomtat.translation.writing import Phrase, Word, is_mark, scored_word


class PhraseSource:
    def __init__(self, table: PhraseTable, decoder: Decoder, added: bool) -> None:
        """`added` marks the table of a user's own pairs, which has a weight of its own."""
        self._table, self._added = table, added
        self._encoded = decoder.encode([word if word.islower() else scored_word(word) for word in table.targets])
        self._width = len(decoder.option_features)
        self._columns = [decoder.option_features.index(n) for n in (*SCORES, "count", "once", "lowered", "added_table")]

    def options(self, units: Sequence[Unit]) -> tuple[Matches, Options]:
        """The phrases that match the words as they are, and with their capitals gone."""
        table, phrases = self._table, self._table.phrases
        words = ["" if u.fixed is not None and u.word not in CARRIED else u.word for u in units]
        exact = [word if word in table else word.lower() for word in words]
        lower = [word if word == "I" else word.lower() for word in words]
        matches = table.match(exact)
        lowered = np.zeros(len(matches.pair))
        if lower != exact:
            changes, more = np.cumsum([0, *map(str.__ne__, exact, lower)]), table.match(lower)
            new = changes[more.end] > changes[more.start]
            matches = Matches(*(np.append(old, column[new]) for old, column in zip(matches, more, strict=True)))
            lowered = np.append(lowered, np.ones(new.sum()))
        start, end, pairs = matches
        features, counts = np.zeros((len(pairs), self._width), np.float32), phrases.counts[pairs]
        values = (table.log_scores(pairs), counts, counts == 1, lowered, (end - start) * self._added)
        features[:, self._columns] = np.column_stack(values)
        places, lengths = table.word_places(pairs), phrases.lengths[pairs]
        offsets = np.append(0, lengths.cumsum(dtype=np.int64))
        origins = np.minimum(start.repeat(lengths) + phrases.origins[places], end.repeat(lengths) - 1)
        encoded = self._encoded[phrases.words[places]]
        return matches, Options(start, end, offsets, encoded, origins, features, table.orientation(pairs))

    def phrase(self, pair: int, units: Sequence[Unit]) -> Phrase:
        """The pair as written for these units: its placeholders filled, its marks tied to theirs."""
        words, marks = [], [unit for unit in units if is_mark(unit.word)]
        for word, origin in self._table.target(pair):
            if word in CARRIED.values():
                words.append(Word(units[origin].fixed or "", units[origin]))
            elif twin := next((unit for unit in marks if unit.word == word), None):
                marks.remove(twin)
                words.append(Word(word, twin))
            else:
                words.append(Word(word))
        return Phrase(words, units)
