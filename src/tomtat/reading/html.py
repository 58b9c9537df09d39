"""Web pages: what the markup itself calls furniture is removed, and trafilatura finds the article in the rest."""

import email
import email.policy
import re
import warnings
from collections.abc import Sequence

from lxml import etree
from lxml.html import HtmlElement

from tomtat.reading import markup
from tomtat.reading.blocks import Block, Content, one_line
from tomtat.reading.boxes import CELL
from tomtat.reading.markup import Run
from tomtat.text.decoding import decode

with warnings.catch_warnings(action="ignore"):  # urllib3 remarks on proxies, though nothing is ever downloaded
    import trafilatura

# Words in a class, id, role or the like.
_FURNITURE = re.compile(
    r"\b(?:captions?|credits?|bylines?|dateline|timestamp|cookies?|consent|gdpr|newsletters?|subscribe|signup|"
    r"share|sharing|sharedaddy|breadcrumbs?|related|recommended|promo|advert\w*|ads?|sponsored|outbrain|taboola|"
    r"footnotes?|endnotes?|noteref|references?(?! (?:in|ex)ternal)|reflist|bibliography|editsection|hatnote|navbox|"
    r"infobox|ambox|catlinks|noprint|toc|pull ?quote|author (?:bio|box|info)|comments?(?: list| area)|disqus|"
    r"sr only|visually ?hidden|screen reader|off ?screen|navigation|contentinfo|complementary|dialog|tooltip text)\b"
)
_PHRASE = 4  # words
_NAMING = ("class", "id", "role", "itemprop", "data-component", "data-testid")
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_STRUCK = re.compile(r"text-decoration[\w-]*\s*:[^;]{0,30}line-through")
_RAISED = re.compile(r"vertical-align\s*:\s*super")
_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")
_SITE_NAME = re.compile(r" [|–—·»-] ")
_WEB_ARCHIVE = re.compile(r"(?is)(?:From|MIME-Version): .{0,2000}?Content-Type: multipart/related")


def read(text: str) -> Content:
    tree = markup.parse(_from_archive(text) if _WEB_ARCHIVE.match(text) else text)
    titles = [*tree.xpath("//meta[@property='og:title']/@content"), *tree.xpath("/html/head/title/text()")]
    etree.strip_elements(tree, "head", "script", "style", with_tail=False)
    _remove_furniture(tree)
    markup.simplify(tree)
    title = _title(tree, list(map(one_line, titles)))
    article = trafilatura.bare_extraction(tree, include_comments=False, include_tables=False)
    markup.set_link_lists_aside(tree)
    runs = list(markup.runs(tree))
    blocks, title = markup.content(_selected(runs, getattr(article, "body", None)) or runs, title)
    if title and all(block.text != title for block in blocks[:3]):
        blocks.insert(0, Block(title, "heading"))
    return Content(blocks, title)


def _selected(runs: Sequence[Run], article: etree._Element | None) -> list[Run]:
    """The page's own runs that make up the article. Trafilatura's copy of them can be out of order or cut."""
    phrases = _phrases(" ".join(article.itertext())) if article is not None else set()
    is_found = [len((own := _phrases(run.text)) & phrases) > len(own) / 2 for run in runs]
    long = [index for index, run in enumerate(runs) if is_found[index] and len(run.text.split()) > 2 * _PHRASE]
    if not long:
        return []
    parents = {runs[index].holder.getparent() for index in long}

    def belongs(index: int, run: Run) -> bool:
        parent = run.holder.getparent()
        is_beside = parent in parents and run.holder.tag in ("p", "li", "h2", "h3")
        is_inside = long[0] <= index <= long[-1]
        if is_inside and (run.kind == "heading" or CELL in (run.holder.get("class"), parent.get("class"))):
            return True
        if len(run.text.split()) >= _PHRASE:
            return is_found[index] or (is_inside and is_beside)
        return is_beside or (is_inside and run.kind == "list_item")

    return [run for index, run in enumerate(runs) if belongs(index, run)]


def _phrases(text: str) -> set[int]:
    words = re.findall(r"\w+", text)
    return set(map(hash, zip(*(words[start:] for start in range(_PHRASE)), strict=False)))


def _from_archive(text: str) -> str:
    """The page in a browser's "single file" (MHTML)."""
    page = email.message_from_bytes(text.encode(), policy=email.policy.default).get_body(("html",))
    payload = page.get_payload(decode=True) if page else None
    return (isinstance(payload, bytes) and decode(payload)) or ""


def _remove_furniture(tree: HtmlElement) -> None:
    """A wrapper may be named for what is beside the article ("has-ads"), so what holds much of the prose stays."""
    much = _prose_length(tree) / 3
    marked = []
    for element in tree.iterfind("body//*"):
        style = element.get("style", "")
        if _RAISED.search(style):
            element.tag = "sup"
        elif _STRUCK.search(style) or (_is_furniture(element, style) and _prose_length(element) <= much):
            marked.append(element)
    markup.empty(marked)


def _is_furniture(element: HtmlElement, style: str) -> bool:
    if element.tag in ("aside", "footer") or element.get("hidden") is not None or _HIDDEN.search(style):
        return True
    if element.tag in ("a", "h1", "h2", "h3", "h4", "h5", "h6"):  # words of a sentence; ids made from a heading
        return False
    names = " ".join(element.get(attribute, "") for attribute in _NAMING)
    if len(element) and element[0].tag in ("h2", "h3", "h4") and element.tag == "section":
        names = element.get("class", "")
    return _FURNITURE.search(_WORD_BREAK.sub(" ", names).lower()) is not None


def _prose_length(element: HtmlElement) -> int:
    return sum(len(text) for text in map(str.strip, element.itertext()) if len(text) > 50)


def _title(tree: HtmlElement, declared: list[str]) -> str | None:
    """The headline that the page's own title repeats, or else that title without the site's name."""
    headlines = [text for heading in tree.iter("h1") if (text := one_line(heading.text_content()))]
    repeated = [text for text in headlines if any(text in title and len(text) > len(title) / 3 for title in declared)]
    trimmed = [max(_SITE_NAME.split(title), key=len) for title in declared if title]
    is_weak = not trimmed or (len(headlines) == 1 and len(trimmed[0].split()) < 3 < len(headlines[0].split()))
    return next(iter(repeated or (headlines if is_weak else trimmed)), None)
