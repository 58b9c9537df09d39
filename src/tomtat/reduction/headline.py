"""A headline: the noisy channel at its shortest, under a model of headlines and the guards."""

from tomtat.lm.ngram import NgramModel
from tomtat.lm.source_models import NgramSource
from tomtat.reduction.channel import MODEL, Channel
from tomtat.reduction.shortener import Shortener
from tomtat.reduction.tree_channel import TreeChannel
from tomtat.storage.library import Library
from tomtat.syntax.parsed import ParsedSentence
from tomtat.syntax.parsers import load_parser
from tomtat.text.candidate import Candidate


def headline(library: Library, sentence: ParsedSentence, words: int = 9) -> Candidate:
    """The sentence in about so many words, or as few as are safe, without its full stop."""
    source = NgramSource(library.load("lm-headline", NgramModel.load))
    shortener = Shortener("headline", TreeChannel(library.load(MODEL, Channel.load), source), load_parser(library))
    best = shortener.shorten(sentence, ratio=min(words / max(len(sentence.text.split()), 1), 0.9))[0]
    last = best.links[-1].output if len(best.links) > 1 else None
    if last is None or best.text[last.start : last.end] != ".":
        return best
    return Candidate(best.text[: last.start].rstrip(), best.links[:-1], best.score)
