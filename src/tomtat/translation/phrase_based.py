"""The phrase-based translator: analyse, reorder, gather options from every source, decode, write."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from tomtat.lm.ngram import NgramModel
from tomtat.rewriting.decoder import Beam, Decoder, Lattice
from tomtat.rewriting.options import as_arrays, joined
from tomtat.syntax.parsed import Parser
from tomtat.text.candidate import Candidate, Notice
from tomtat.text.literals import Literal
from tomtat.translation.casing import plain_tokens
from tomtat.translation.context import context_rows
from tomtat.translation.features import STARTING_WEIGHTS, SharedFeatures
from tomtat.translation.model import TranslationModel
from tomtat.translation.phrases import PhraseSource
from tomtat.translation.reordering import BARRIERS, Tree
from tomtat.translation.sources import Input, Source, idiom_offers, proposed_offers, word_offers
from tomtat.translation.units import TERM
from tomtat.translation.writing import Phrase, write

BEAM = Beam(size=20, pops=100, distortion_limit=5)


class PhraseTranslator:
    """Translates one sentence of bounded length; `GuardedTranslator` cuts longer text and checks the result."""

    def __init__(
        self,
        model: TranslationModel,
        ngrams: Sequence[NgramModel],
        parser: Parser,
        sources: Sequence[Source] = (),
        weights: Mapping[str, float] | None = None,
        beam: Beam = BEAM,
    ) -> None:
        self.model, self._parser, self._sources = model, parser, sources
        self.decoder = Decoder(ngrams, {**STARTING_WEIGHTS, **(weights or model.weights)}, beam, model.joint)
        self.tables = [PhraseSource(table, self.decoder, added=n > 0) for n, table in enumerate(model.tables)]
        self._shared = SharedFeatures(self.decoder)

    def translate(self, text: str, n_best: int = 1) -> list[Candidate]:
        sentence = self.prepare(text)
        return [sentence.candidate(score, path) for score, path in self.search(sentence).best(n_best)]

    def prepare(self, text: str) -> "Prepared":
        """All that does not depend on the weights."""
        model = self.model
        sentence = self._parser.parse_tokens(text, plain_tokens(text, model.forms))
        proposals = [proposal for source in self._sources for proposal in source(sentence)]
        terms = [Literal(p.start, p.end, TERM, p.text) for p in proposals if p.features is None]
        units, literals = model.analyse(sentence, terms)
        order = Tree(units).by_model(model.order)
        prepared = Prepared(Input(text, units, order), self, proposals)
        prepared.warnings = tuple(Notice("ambiguous-date", literal.doubt) for literal in literals if literal.doubt)
        if model.joint:
            prepared.context = model.joint.context(context_rows(units, order, model.symbols))
        fertilities = model.joint.fertilities(prepared.context) if model.joint else None
        self._shared.fill(prepared.options, prepared.source.units, fertilities)
        return prepared

    def search(self, sentence: "Prepared") -> Lattice:
        units = sentence.source.units
        walls = [place + side for place, unit in enumerate(units) if unit.word in BARRIERS for side in (0, 1)]
        return self.decoder.search(len(units), sentence.options, walls, sentence.context)


class Prepared:
    """A sentence's options: those of each phrase table, then the offers of the other sources."""

    def __init__(self, source: Input, translator: PhraseTranslator, proposals) -> None:
        self.source, self.context, self.warnings = source, None, ()
        lexicon, decoder = translator.model.lexicon, translator.decoder
        found = [table.options(source.units) for table in translator.tables]
        self._pairs = [(table, matches.pair) for table, (matches, _) in zip(translator.tables, found, strict=True)]
        choices = np.zeros(len(source.units), np.int64)
        for (start, end, _), _ in found:
            choices += np.bincount(start[end - start == 1], minlength=len(choices))
        self._offers = [
            *word_offers(source, lexicon, choices.tolist()),
            *idiom_offers(source, lexicon),
            *proposed_offers(source, proposals),
        ]
        others = as_arrays([offer.option for offer in self._offers], decoder.option_features, decoder.encode)
        self.options = joined([*(options for _, options in found), others])

    def candidate(self, score: float, path: Sequence[int]) -> Candidate:
        written = write(self.source.text, list(map(self._phrase, path)), score)
        return replace(written, warnings=written.warnings + self.warnings)

    def _phrase(self, option: int) -> Phrase:
        units = self.source.units[self.options.start[option] : self.options.end[option]]
        for table, pairs in self._pairs:
            if option < len(pairs):
                return table.phrase(pairs.item(option), units)
            option -= len(pairs)
        return self._offers[option].phrase
