"""What a transcript has and a summary should not: hesitations and words said twice."""

import re

from tomtat.text.spans import Span

# Not "uh-uh" or "mm-hmm", which answer a question, nor the "um" of "5 um", which is a unit.
_HESITATION = r"(?:[Uu]h+m?|[Uu]m+|[Ee]rm?|[Hh]mm+)"
_SMALL_WORD = r"(?i:I|we|they|an?|the|and|but|if|what|(?:I|we|you|they|it|that|there)['’](?:s|m|re|ve|ll))"
_STUMBLE = re.compile(
    r"^(?:(?:Okay|OK|Oh|Yeah|You know|I mean), )+"
    rf"|(?:(?<=\bthe)|(?<=\ba)|(?<=\ban)|(?<=\bof)), {_HESITATION},(?= )"
    rf"|(?<!\S)(?<!\d ){_HESITATION},? "
    r"|(?<=\w)(?i:(?<!\bno)(?<!yes)(?<!well)), you know,(?= )"  # but "five, I mean, six" corrects itself
    rf"|(?<!\S)(?!A )(?P<word>{_SMALL_WORD}) (?=(?:{_HESITATION},? )*(?i:(?P=word)),? )"
)


def stumbles(sentence: str) -> list[Span]:
    """In order. Without them an English sentence says the same."""
    return [Span(*found.span()) for found in _STUMBLE.finditer(sentence) if found.end() < len(sentence)]
