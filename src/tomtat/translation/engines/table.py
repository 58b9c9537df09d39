"""The engines by name. To add one, write a module with `load(resources, argument)`, and list it here."""

from importlib import import_module
from typing import NamedTuple

from tomtat.translation.engine import LONGEST, Engine, Resources


class Listing(NamedTuple):
    """Where an engine is, and how the translator treats it."""

    module: str  # under tomtat.translation.engines; imported on first use
    factory: str = "load"
    takes_argument: bool = False  # what follows "NAME:"
    reads_context: bool = False
    longest: int = LONGEST  # tokens of a request
    second_look: int = 0  # hypotheses to ask for when the first ones are faulty
    takes_pins: bool = False  # it is asked again for the words that it dropped
    rival: str | None = None  # an engine to ask as well, when all of them are faulty or hopeless
    classic: bool = False  # a method of the papers: it needs no fallback, and its own order of candidates stands
    models: tuple[str, ...] = ()  # those it reads, for the signature of a translator that may never load it

    def load(self, resources: Resources, argument: str = "") -> Engine:
        factory = getattr(import_module(f"tomtat.translation.engines.{self.module}"), self.factory)
        engine: Engine = factory(resources, argument)
        return engine


DEFAULT = "compact"
ENGINES = {
    "phrases": Listing("phrases.engine", second_look=20, classic=True, models=("translation", "lm-vi")),
    "phrases+templates": Listing("templates", "with_phrases", second_look=20, classic=True),
    "rules": Listing("rules", classic=True),
    "templates": Listing("templates", "plain", classic=True),
    "templates-hmm": Listing("templates", "plain_by_hmm", classic=True),
    "shallow-templates": Listing("templates", "shallow", classic=True),
    "shallow-templates-hmm": Listing("templates", "shallow_by_hmm", classic=True),
    "compact": Listing("compact.engine", longest=80, takes_pins=True, rival="phrases", models=("compact",)),
    "neural": Listing("downloaded.engine", takes_argument=True),
    "chat": Listing("chat.engine", takes_argument=True, reads_context=True),
}
