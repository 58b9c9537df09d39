"""One summary, from the plan to the finished sentences."""

from dataclasses import dataclass, replace
from itertools import chain, islice

from tomtat.extraction.query import Query, match_query
from tomtat.extraction.terms import Terms
from tomtat.summarization.discourse import Discourse
from tomtat.summarization.forms import Form
from tomtat.summarization.length import Length
from tomtat.summarization.queries import needs_of
from tomtat.summarization.selection import Pick, Selector
from tomtat.summarization.shortlist import LONGEST_CHAIN
from tomtat.summarization.strategies import Job, Plan
from tomtat.text.candidate import Notice

_NO_MATCH = Notice("query", "Nothing in the text matches the query, so this is a general summary. Try other words.")
_TOO_LONG = Notice("too_long", "No sentence can be cut safely to the length asked for, so this is the shortest.")
_CONTEXT = Notice("context", "There are more sentences than asked for: the answer refers to those before it.")


@dataclass(frozen=True, slots=True)
class Outcome:
    picks: list[Pick]
    warnings: tuple[Notice, ...]


def pick_sentences(job: Job, plan: Plan, length: Length, question: str | None) -> Outcome:
    terms, warnings = plan.terms, []
    budget = length.budget(sum(len(sentence.text.split()) for sentence in terms.sentences))
    query = None if question is None else match_query(terms, needs_of(question, terms.language, job.stages))
    if question is not None and query is None:
        warnings.append(_NO_MATCH)
    if query is not None and budget.unit == "sentences":
        budget = replace(budget, amount=max(budget.amount, _sentences_to_answer(terms, query)))
    extractor, _ = job.stages.extractor(terms.language, plan.extractor)
    assessment = extractor.assess(terms, budget.words(plan.drafter.growth), query)
    selector = Selector(terms, query.applied(assessment) if query else assessment, plan.drafter, budget)
    picks = selector.picks()
    if length.sentences and len(picks) > length.sentences:
        warnings.append(_CONTEXT)
    if not picks:
        picks = [selector.shortest()]
        warnings.extend([_TOO_LONG] * (budget.unit != "sentences"))
    return Outcome(picks, tuple(warnings))


def _sentences_to_answer(terms: Terms, query: Query) -> int:
    """An answer that opens with "She" is no use without the sentence that names her."""
    discourse, best = Discourse(terms), (query.relevance > 0.8).nonzero()[0][:20].tolist()
    return min(len(list(islice(discourse.chain(sentence), LONGEST_CHAIN))) for sentence in best)


def alternatives(plan: Plan, pick: Pick, count: int) -> list[Form]:
    """Up to so many other ways to put the sentence: other lengths first, the whole among them, then other words."""
    if not count:
        return []
    drafts = (plan.drafter.finished(draft) for draft in plan.drafter.drafts(pick.sentence))
    found = {pick.form.output.text: pick.form}
    for form in chain(drafts, plan.drafter.variants(pick.form, count + 1)):
        found.setdefault(form.output.text, form)
        if len(found) > count:
            break
    return list(found.values())[1:]
