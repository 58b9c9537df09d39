"""The Link Grammar parser of Sleator and Temperley, through its C library."""

import ctypes
import ctypes.util
import re
import threading
from collections.abc import Sequence
from ctypes import c_bool, c_char_p, c_int, c_size_t, c_void_p
from functools import cache
from typing import Any, NamedTuple

from tomtat.errors import MissingDependency

WALL = "<wall>"
LONGEST = 30  # words to give the parser at once
_MAX_UNLINKED = 3  # each more takes several times as long
_MAX_SECONDS = 1
_LINKAGES = 100  # of which the parser's own costs choose the best
_CLITIC = re.compile(r" (?=(?:n't|'s|'re|'ve|'ll|'d|'m|[,.;:?!%])(?: |$))")
_MAX_TOKEN = 30  # characters; the library has fixed buffers

_Handler = ctypes.CFUNCTYPE(None, c_void_p, c_void_p)
_SILENCE = _Handler(lambda message, data: None)
_OPTIONS = {
    "verbosity": 0,
    "spell_guess": 0,
    "linkage_limit": _LINKAGES,
    "max_null_count": _MAX_UNLINKED,
    "max_parse_time": _MAX_SECONDS,
}
_SIGNATURES: dict[str, tuple[Any, ...]] = {  # the result's type, then the arguments'
    "lg_error_set_handler": (c_void_p, _Handler, c_void_p),
    "dictionary_create_lang": (c_void_p, c_char_p),
    "parse_options_create": (c_void_p,),
    "parse_options_delete": (c_int, c_void_p),
    "parse_options_set_repeatable_rand": (None, c_void_p, c_bool),
    **{f"parse_options_set_{option}": (None, c_void_p, c_int) for option in _OPTIONS},
    "sentence_create": (c_void_p, c_char_p, c_void_p),
    "sentence_parse": (c_int, c_void_p, c_void_p),
    "sentence_delete": (None, c_void_p),
    "linkage_create": (c_void_p, c_size_t, c_void_p, c_void_p),
    "linkage_delete": (None, c_void_p),
    "linkage_get_num_words": (c_size_t, c_void_p),
    "linkage_get_num_links": (c_size_t, c_void_p),
    "linkage_get_word_byte_start": (c_size_t, c_void_p, c_size_t),
    "linkage_get_word_byte_end": (c_size_t, c_void_p, c_size_t),
    "linkage_get_link_lword": (c_size_t, c_void_p, c_size_t),
    "linkage_get_link_rword": (c_size_t, c_void_p, c_size_t),
    "linkage_get_link_label": (c_char_p, c_void_p, c_size_t),
}
_loading = threading.Lock()


class WordLink(NamedTuple):
    left: int
    right: int
    label: str


class Linkage(NamedTuple):
    """The parser's own tokens, between two walls, and their links."""

    words: list[str]
    links: list[WordLink]


class LinkParser:
    """Safe across threads: they share the dictionary, and nothing else."""

    def __init__(self) -> None:
        with _loading:
            self._c, self._dictionary = _english()

    def parse(self, tokens: Sequence[str]) -> Linkage:
        """The best linkage; one with no links if too many words stay unlinked or time runs out."""
        plain = ["".join(filter(str.isprintable, token[:_MAX_TOKEN])).replace("’", "'").strip() for token in tokens]
        words = [word for word in plain if word]
        linkage = self._best(_CLITIC.sub("", " ".join(words)).encode()) if words else None
        return linkage or Linkage([WALL, *words, WALL], [])

    def _best(self, text: bytes) -> Linkage | None:
        c = self._c
        c.lg_error_set_handler(_SILENCE, None)  # each thread has its own
        options, sentence = c.parse_options_create(), c.sentence_create(text, self._dictionary)
        try:
            c.parse_options_set_repeatable_rand(options, True)
            for option, value in _OPTIONS.items():
                getattr(c, f"parse_options_set_{option}")(options, value)
            linkage = c.sentence_parse(sentence, options) > 0 and c.linkage_create(0, sentence, options)
            return self._taken(linkage, text) if linkage else None
        finally:
            c.sentence_delete(sentence)
            c.parse_options_delete(options)

    def _taken(self, linkage: int, text: bytes) -> Linkage:
        """A copy of the library's linkage, which is then freed."""
        c = self._c
        words = [
            text[c.linkage_get_word_byte_start(linkage, word) : c.linkage_get_word_byte_end(linkage, word)]
            for word in range(c.linkage_get_num_words(linkage))
        ]
        links = [
            WordLink(
                c.linkage_get_link_lword(linkage, link),
                c.linkage_get_link_rword(linkage, link),
                c.linkage_get_link_label(linkage, link).decode(),
            )
            for link in range(c.linkage_get_num_links(linkage))
        ]
        c.linkage_delete(linkage)
        return Linkage([word.decode(errors="replace") or WALL for word in words], links)


@cache
def _english() -> tuple[ctypes.CDLL, int]:
    """The library and its English dictionary, which last as long as the process."""
    remedy = "Install it (on Debian or Ubuntu, apt-get install link-grammar), or choose --lm ngram."
    name = ctypes.util.find_library("link-grammar")
    if name is None:
        raise MissingDependency(f"The Link Grammar library is not installed. {remedy}")
    library = ctypes.CDLL(name)
    for function, (result, *arguments) in _SIGNATURES.items():
        getattr(library, function).restype, getattr(library, function).argtypes = result, arguments
    library.lg_error_set_handler(_SILENCE, None)
    dictionary = library.dictionary_create_lang(b"en")
    if not dictionary:
        raise MissingDependency(f"Link Grammar's English dictionary is not installed. {remedy}")
    return library, dictionary
