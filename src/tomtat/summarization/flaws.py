"""What makes a sentence a poor one to read on its own, whatever it is about."""

import re

from tomtat.extraction.terms import Terms

# Prices are in words expected to match a human summary.
_FRAGMENT = 2.0
_UNATTRIBUTED = 1.0
_STOP = re.compile(r"[.!][\"”’')\]]{0,3}$")
_PATTERNS = (
    (re.compile(r"\b(?:Fig(?:ure|s?\.)|Table|Section|Appendix|Eq(?:uation|\.)|Hình|Bảng) ?\(?[A-Z]?\d"), 1.0),
    (re.compile(r"\b(?:as follows|the following|(?:shown|described|discussed|listed|see) (?:above|below))\b"), 1.0),
    (re.compile(r"[\ufffd{}|\\=^]|https?://|\bwww\."), 1.5),
)


def flaws(terms: Terms, sentence: int, text: str) -> float:
    """The price of one form of the sentence: a scrap, a quotation with no speaker, a pointer to what is left out."""
    is_fragment = len(text.split()) < 4 or not any(map(_STOP.search, (text, terms.sentences[sentence].text)))
    is_cut_open = sum(map(text.count, '"“”')) % 2 == 1 or text.count("(") != text.count(")")
    is_unattributed = bool(terms.quoted[terms.starts[sentence] : terms.starts[sentence + 1]].all())
    prices = [price for pattern, price in _PATTERNS if pattern.search(text)]
    return _FRAGMENT * is_fragment + _UNATTRIBUTED * (is_cut_open + is_unattributed) + sum(prices)
