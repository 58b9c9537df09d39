"""Sentences whose wording shows that they are not prose: prompts, bylines, captions, credits and legal lines."""

import re
from collections.abc import Sequence

_SHORT_PARAGRAPH = 400  # code points


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(r"[\[(*_]{0,3}(?:" + "|".join(patterns) + ")")


_NAME = r"[A-ZÀ-ÝĐ][\w.'’-]{0,24}+"
_PERSON = rf"{_NAME}(?: (?:(?:van|von|de|der|da|al|bin) )?{_NAME}){{1,3}}"
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
_DATE = (
    r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6}\.?,? )?"
    rf"(?:\d\d?(?:st|nd|rd|th)? {_MONTH},? \d{{4}}|{_MONTH} \d\d?(?:st|nd|rd|th)?,? \d{{4}}|\d{{1,4}}[/.-]\d\d?[/.-]\d{{2,4}})"
)
_WHEN = rf"(?:{_DATE}|\d\d?:\d\d|\d\d? (?:minute|min|hour|day|week)s? ago)"
_NO_CLAUSE = r"(?:[^a-z]|\b(?:and|at|for|in|of|on|the|by|[ap]\.?m|updated|[a-z]+ (?:writer|reporter|editor|correspondent))\b|\B[a-z])*+$"
_CREDIT = (
    r"(?i:(?:file )?(?:photo(?:graph)?|image|picture|illustration|graphic|video)s?(?: credits?| source)?|credits?|ảnh(?: minh h\w+)?)"
    r"(?: ?[:|©]| (?:by|courtesy|copyright) )"
)

_CAPTION = re.compile(
    r"(?i:fig(?:ure|\.)?|table|chart|exhibit|plate|listing|algorithm|hình|bảng) ?(?:[A-Z]?\d{1,3}|[IVX]{1,4})"
    r"(?:[.-]\d\d?)?[a-z]?(?: ?[:|]|\.(?: |$)| ?[–—]| - | [A-Z]|$)"
)

# These take the rest of a short paragraph with them.
_SPREADING = _any_of(
    _CREDIT,
    r"(?i:(?:image|photo|media|video) caption\b|caption:|pictured(?: above| below)?:)",
    _CAPTION.pattern,
    r"(?i:(?:we|(?:this|our) (?:web ?)?site)(?: and (?:our|its) [\w ]{0,20}partners)? (?:also )?uses? (?:\w+ ){0,2}cookies)",
    r"(?i:by (?:continuing|clicking|using|signing up|subscribing)\b.{0,90}\byou (?:agree|accept|consent))",
    r"(?i:(?:editor['’]s|transcriber['’]s) notes?\b ?:)",
    r"Produced by [A-Z]|End of (?:the |this )?Project Gutenberg",
)
_ALONE = _any_of(
    r"(?:(?i:copyright) ?(?:©|\([cC]\)|\d{4})|©|\([cC]\) \d{4})",
    r"(?i:(?:please )?(?:click|tap) (?:here|to|on the link)\b)",
    r"(?i:(?:please )?(?:subscribe|sign up|sign in|log ?in|register)\b(?: (?:now|today|here)\b|\W*$|.{0,60}\b"
    r"(?:newsletters?|our|inbox|updates|continue reading|free|unlimited|comment)\b))",
    r"(?i:(?:accept|reject|manage|allow) (?:all |your )?(?:cookies|cookie|preferences)\b)",
    r"(?i:(?:share|print|e-?mail) (?:this(?: (?:article|story|page|post)\b|\W*$)|(?:on|via) (?:facebook|twitter|x|linkedin)))",
    r"(?i:(?:follow|like|join|find) (?:us|@\w+|[\w.' ]{1,30}) on (?:facebook|twitter|instagram|x|social media)\b)",
    r"(?i:(?:read|see|watch) (?:more|also|next)(?: ?[:»>]|\W*$)|(?:related(?: \w+)?|read|watch|tags|filed under|xem thêm) ?:)",
    r"(?i:(?:advertisement|sponsored(?: content)?|skip to [\w ]{1,20}|back to top|continue reading[\w ]{0,20}|"
    r"(?:story|article) continues [\w ]{1,24}|\d+ (?:comments?|shares|min(?:ute)?s? read)|page \d+(?: of \d+)?)\W*$)",
    r"(?i:enter your e-?mail|(?:download|get) (?:our|the) (?:\w+ ){0,2}app\b|get .{0,60}\byour inbox|already a subscriber|"
    r"(?:please )?enable javascript|your browser does not|unsubscribe\b|you can unsubscribe|sent from my i?\w+$)",
    r"(?i:this material may not be|the (?:opinions|views) expressed (?:in this|here|are))",
    rf"(?:(?:Written|Reported|Posted|Story|Words|Edited) by|By|BY|by):? {_PERSON}{_NO_CLAUSE}",
    r"(?:Additional r|R)eporting by [A-Z]|(?:Sources?|Nguồn|Authors?|Keywords|Key words|DOI|ISBN|Tel|E-?mail|Cc|To|From): ",
    rf"(?:(?i:(?:first |last |originally )?(?:published|updated|posted|modified)(?: on| at)?|date):? )?{_WHEN}{_NO_CLAUSE}",
    rf"[A-Z][A-Z ]{{2,24}}(?:, {_NAME})? ?\({_NAME}\)[ –—-]*$",
    r"(?:https?://|www\.)\S+$|[\W\d_]*$",
)
_ENDING = re.compile(
    r"(?:(?i:all rights reserved|contributed to this (?:report|story|article)|contributed reporting)|"
    r"[(/|] ?(?:AP Photo|Getty Images|REUTERS|Shutterstock)\b[^()]{0,40}|\((?:Photo|Image|Credit|Ảnh)[^()]{0,50})\W{0,3}$"
)
_ENDING_HINT = ("eserved", "ESERVED", "contributed", "Photo", "Image", "REUTERS", "Shutterstock", "Credit", "Ảnh")


def aside_sentences(paragraph: Sequence[str]) -> list[bool]:
    """For each sentence of a paragraph, whether it is an aside."""
    spreading = [_SPREADING.match(sentence) is not None for sentence in paragraph]
    if any(spreading) and sum(map(len, paragraph)) <= _SHORT_PARAGRAPH:
        return [True] * len(paragraph)
    return [found or _is_aside(sentence) for sentence, found in zip(paragraph, spreading, strict=True)]


def is_caption(text: str) -> bool:
    """Whether the text starts as the caption of a numbered figure or table does."""
    return _CAPTION.match(text) is not None


def _is_aside(sentence: str) -> bool:
    tail = sentence[-70:]
    return bool(_ALONE.match(sentence) or (any(hint in tail for hint in _ENDING_HINT) and _ENDING.search(tail)))
