"""How large a document may be. docs/documents.md states the same figures."""

from tomtat.errors import UnreadableDocument

MEGABYTE = 1_000_000
FILE_BYTES = 200 * MEGABYTE  # PDF and Word files, which are mostly pictures
TEXT_BYTES = 30 * MEGABYTE  # plain text, Markdown and HTML
LINES = 1_000_000
UNPACKED_BYTES = 50 * MEGABYTE
PAGES = 3_000
NESTING = 200


def check(amount: int, limit: int, what: str) -> None:
    """Refuses an amount over its limit; `what` is its unit, such as "pages"."""
    if amount > limit:
        figure = f"{limit // MEGABYTE} MB" if what.startswith("MB") else f"{limit:,} "
        raise Unreadable(f"is over the limit of {figure}{what.removeprefix('MB')}. Split it, or save only its text.")


class Unreadable(UnreadableDocument):
    """What a reader raises: the message goes on from the document's name, which the reader does not know."""
