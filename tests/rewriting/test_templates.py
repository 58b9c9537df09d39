import math
from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tomtat.rewriting.templates.filling import Sentence, TemplateSet
from tomtat.rewriting.templates.hmm import START, RuleHmm, every_path
from tomtat.rewriting.templates.learning import Example, learn_by_comparison, learn_by_projection, near_pairs
from tomtat.rewriting.templates.template import Rule, Template


def example(source, target, **more):
    return Example(tuple(source.split()), tuple(target.split()), **more)


def run(least):
    return st.lists(st.sampled_from("ab"), min_size=least, max_size=2).map(tuple)


@st.composite
def template_sets(draw):
    templates = []
    for _ in range(draw(st.integers(1, 4))):
        constants = (draw(run(0)), *draw(st.lists(run(1), min_size=1, max_size=2)), draw(run(0)))
        order = draw(st.permutations(range(len(constants) - 1)))
        templates.append(Template(constants, ("",) * len(order), ("t", *order)))
    sources = [("a",), ("b",), *draw(st.lists(run(1), min_size=3, max_size=8))]
    rules = [Rule(source, (f"r{n}",)) for n, source in enumerate(sources)]
    states = len(templates) + len(rules) + 1
    steps = st.tuples(st.integers(START, states - 1), st.integers(0, states - 1))
    made = TemplateSet(templates, rules, RuleHmm(states, draw(st.dictionaries(steps, st.floats(0.1, 9), max_size=30))))
    first, *others = templates[0].constants
    return made, Sentence(first + tuple(w for constant in others for w in draw(st.sampled_from(sources)) + constant))


def exhaustive(templates, words):
    """The output and the states of every filling, with no lattice."""

    def fillings(constants, rest):
        if rest[: len(constants[0])] == constants[0]:
            rest = rest[len(constants[0]) :]
            if len(constants) == 1:
                yield from [()] * (not rest)
            for n, rule in enumerate(templates.rules) if len(constants) > 1 else ():
                if rest[: len(rule.source)] == rule.source:
                    yield from ((n, *more) for more in fillings(constants[1:], rest[len(rule.source) :]))

    for number, template in enumerate(templates.templates):
        for rules in fillings(template.constants, words):
            output = ("t", *(templates.rules[rules[item]].target[0] for item in template.target[1:]))
            yield output, (START, number, *(n + len(templates.templates) for n in rules))


def probability(hmm, states):
    arriving = [0.5 + sum(c for (_, b), c in hmm.counts.items() if b == state) for state in range(hmm.states)]
    return math.prod(
        (hmm.counts.get((a, b), 0) + 2 * arriving[b] / sum(arriving))
        / (2 + sum(count for (other, _), count in hmm.counts.items() if other == a))
        for a, b in pairwise(states)
    )


@given(template_sets(), st.integers(1, 6))
def test_viterbi_equals_exhaustive_filling(case, n):
    templates, sentence = case
    every = [(math.log(probability(templates.hmm, s)), output) for output, s in exhaustive(templates, sentence.words)]
    best = templates.best(sentence, n)
    assert Counter(templates.every(sentence)) == Counter(output for _, output in every)
    assert [score for score, _ in best] == pytest.approx(sorted((score for score, _ in every), reverse=True)[:n])
    assert all((pytest.approx(score), output) in every for score, output in best)


@given(template_sets())
def test_forward_backward_equals_summing_over_fillings(case):
    templates, sentence = case
    paths = [(states, probability(templates.hmm, states)) for _, states in exhaustive(templates, sentence.words)]
    total, expected = sum(chance for _, chance in paths), Counter()
    for states, chance in paths:
        for step in pairwise(states):
            expected[step] += chance / total
    score, counts = templates.hmm.expected(templates.lattice(sentence))
    assert score == pytest.approx(math.log(total)) and dict(counts) == pytest.approx(dict(expected))


def test_viterbis_work_grows_with_the_variables_and_not_with_the_fillings(monkeypatch):
    steps, step = [], RuleHmm.step
    monkeypatch.setattr(RuleHmm, "step", lambda *arguments: steps.append(1) or step(*arguments))
    template = Template((("and",),) * 41, ("",) * 40, tuple(range(40)))
    templates = TemplateSet([template], [Rule(("x",), (target,)) for target in "abc"])
    assert len(templates.best(Sentence(("and", *("x", "and") * 40)))[0][1]) == 40  # one of 3 ** 40
    assert len(steps) <= 9 * 40


def test_training_prefers_the_rule_that_goes_with_the_template():
    templates = [Template((("river",), ()), ("",), (0, "sông")), Template((("rich",), ()), ("",), (0, "giàu"))]
    untrained = TemplateSet(templates, [Rule(("bank",), ("bờ",)), Rule(("bank",), ("ngân hàng",))])
    known = [(Sentence(("river", "bank")), ("bờ", "sông")), (Sentence(("rich", "bank")), ("ngân hàng", "giàu"))]
    trained = untrained.trained(known)
    assert [trained.best(sentence)[0][1] for sentence, _ in known] == [target for _, target in known]
    assert len(list(every_path(trained.lattice(known[0][0])))) == 2


def test_one_difference_gives_a_template_and_two_rules():
    learned = learn_by_comparison([(example("i drink tea", "tôi uống trà"), example("i drink beer", "tôi uống bia"))])
    assert Template((("i", "drink"), ()), ("",), ("tôi", "uống", 0)) in learned.templates
    assert Template(((), ("tea",)), ("",), (0, "trà")) in learned.templates  # from the similarity
    assert {Rule(("tea",), ("trà",)), Rule(("beer",), ("bia",))} <= learned.rules.keys()


def test_of_two_differences_one_must_be_known():
    crossed = example("tom 's tea", "trà của tom"), example("ann 's beer", "bia của ann")
    wanted = Template(((), ("'s",), ()), ("", ""), (1, "của", 0))
    assert wanted not in learn_by_comparison([crossed]).templates
    drinks = example("i drink tea", "tôi uống trà"), example("i drink beer", "tôi uống bia")
    assert wanted in learn_by_comparison([crossed, drinks]).templates


def test_only_a_chunk_of_its_label_fills_a_shallow_variable():
    label = {range(0, 2): None, range(2, 3): "NP"}.get
    pairs = [("i drink tea", "tôi uống trà"), ("i drink beer", "tôi uống bia")]
    learned = learn_by_projection([tuple(example(*pair, project=lambda span: span, label=label) for pair in pairs)])
    templates, words = TemplateSet(list(learned.templates), list(learned.rules)), ("i", "drink", "tea")
    assert list(templates.every(Sentence(words, label))) == [("tôi", "uống", "trà")]
    assert list(templates.every(Sentence(words, lambda _: "VP"))) == []


def test_the_index_finds_near_examples_without_trying_all_pairs():
    examples = [example(f"a{n // 2} b{n // 2} c{n} .", "x") for n in range(200)]
    near = {(one.source, other.source) for one, other in near_pairs(examples)}
    assert {(a.source, b.source) for a, b in combinations(examples, 2) if a.source[0] == b.source[0]} <= near
    assert len(near) <= 8 * len(examples)
