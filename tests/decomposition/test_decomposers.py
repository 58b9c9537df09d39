import json
import random

import numpy as np
import pytest

from tomtat.decomposition.decomposers import METHODS, load_decomposer
from tomtat.decomposition.grid import SHORTLIST, Concordance
from tomtat.decomposition.lattice import PLACES
from tomtat.decomposition.model import NAME, DecompositionModel, read_model
from tomtat.decomposition.pairing import Pairing
from tomtat.decomposition.viterbi import Weights
from tomtat.decomposition.words import LONGEST_PASSAGE, Words
from tomtat.errors import MissingDependency, ModelError, UnreadableDocument, UsageError
from tomtat.evaluation.decomposition import repeats
from tomtat.reading.documents import from_lines, from_text
from tomtat.storage.library import Library

every_method = pytest.mark.parametrize("method", METHODS)


def origins(result):
    return [[origin.sentence for origin in traced.origins] for traced in result.sentences]


@every_method
def test_a_copied_sentence_is_linked_word_for_word(decompose, article, method):
    sentence = "The pier will be demolished when the terminal opens."
    result = decompose(sentence, method=method)
    assert len(result.links) == 10
    assert all(link.source == link.output.shifted(article.index(sentence)) for link in result.links)
    assert not result.warnings


@every_method
def test_a_fused_sentence_leads_to_both_its_sources(decompose, method):
    result = decompose(
        "The council approved a new ferry terminal, though dredging could damage oyster beds.", method=method
    )
    assert sorted(origins(result)[0]) == [0, 2]


@every_method
def test_an_unrelated_summary_gets_no_links_and_a_warning(decompose, method):
    result = decompose(
        "The striker scored twice in the final. It was the first title for the club, he said.", method=method
    )
    assert result.links == ()
    assert [warning.code for warning in result.warnings] == ["unrelated"]
    assert [traced.warnings[0].code for traced in result.sentences] == ["no_source"] * 2


def test_a_summary_of_another_story_on_the_same_subject_is_unrelated(decompose):
    result = decompose(
        "Lisbon's airport authority approved a cargo terminal for Ryanair and Lufthansa freighters in Montijo. "
        "Birdwatchers opposed the runway, fearing for flamingos, spoonbills and godwits in the Tagus estuary."
    )
    assert (result.links, [warning.code for warning in result.warnings]) == ((), ["unrelated"])


def test_one_invented_sentence_is_marked_alone(decompose):
    result = decompose("Fishermen opposed the plan because of the oyster beds. The striker scored twice in the final.")
    assert origins(result) == [[2], []]
    assert not result.warnings


def test_similar_words_are_linked_by_all_but_the_baseline(decompose, linked):
    summary = "Engineers find a deep crack in 12 of its pillars."
    similar = {("find", "found"), ("crack", "cracks"), ("12", "twelve")}
    assert similar <= set(linked(decompose(summary, method="inside")))
    assert not similar & set(linked(decompose(summary, method="viterbi")))


def test_a_paraphrase_is_one_link(decompose, linked):
    summary = "The mayor, Ingrid Halvorsen, pointed out that the old pier was no longer safe."
    assert any(
        short.startswith("pointed out") and long.startswith("said") for short, long in linked(decompose(summary))
    )


@pytest.mark.parametrize("wrong", ["$3.6 million", "$35 million", "$3.5 billion"])
def test_a_wrong_figure_has_no_source(decompose, linked, wrong):
    words = {short for short, _ in linked(decompose(f"The terminal will cost {wrong} and will open in 2031."))}
    assert "2031" in words
    assert not words & {"3.6", "35", "billion"}


def test_typography_does_not_matter(decompose):
    document = "The union didn't accept the “final” offer of 12,000 crowns."
    assert len(decompose('THE UNION DIDN’T ACCEPT THE "FINAL" OFFER OF 12000 CROWNS.', document).links) == 14


def test_only_the_inside_check_refuses_to_use_a_sentence_twice(decompose):
    summary = "Their union has promised a legal challenge. " * 2
    assert repeats(decompose(summary, method="viterbi").links) == 8
    assert repeats(decompose(summary, method="inside").links) == 0


@every_method
def test_links_of_random_texts_are_in_order_and_in_their_sentences(method):
    generator = random.Random(1)
    words = [
        "the",
        "of",
        "said",
        "stated",
        "ferry",
        "ferries",
        "pier",
        "3",
        "three",
        ",",
        "in order to",
        "to",
        "😀",
        "\n",
    ]
    decomposer = load_decomposer(Library(), method)
    for _ in range(25):
        document, summary = (
            from_lines(" ".join(generator.choices(words, k=generator.randint(1, n)))) for n in (200, 40)
        )
        result = decomposer.decompose(document, summary)
        ends = [end for link in result.links for end in (link.output.start, link.output.end)]
        assert ends == sorted(ends)
        assert "inside" not in method or repeats(result.links) == 0
        for traced in result.sentences:
            for index, links in traced.origins:
                source = document.sentences[index]
                assert all(source.start <= link.source.start < link.source.end <= source.end for link in links)
                assert all(traced.sentence.start <= k.output.start < k.output.end <= traced.sentence.end for k in links)


@pytest.mark.parametrize(("document", "summary"), [("\n", "Ferry."), ("Ferry.", "\n"), ("...", "..."), ("Ferry.", "?")])
def test_texts_without_words_give_no_links_and_a_warning(document, summary):
    result = load_decomposer(Library()).decompose(from_lines(document), from_lines(summary))
    assert (result.links, [warning.code for warning in result.warnings]) == ((), ["unrelated"])


def test_a_sentence_is_found_in_a_long_document(decompose):
    generator = random.Random(2)
    things = [f"item{number}" for number in range(300)]
    lines = ["The {} of the {} was in the {}.".format(*generator.sample(things, 3)) for _ in range(1500)]
    assert origins(decompose(f"{lines[1400]} {lines[20]}", " ".join(lines))) == [[1400], [20]]


@pytest.mark.parametrize("text", ["The ferry left the pier. " * 150, "ferry " * 700])
def test_repetitive_text_is_followed_in_order_through_lattices_of_bounded_size(decompose, text):
    words = Words.of(from_text(text), "en")
    assert len(decompose(text, text, "inside").links) > 0.95 * len(words)
    lexicon = Library().load(NAME, read_model).lexicon
    pairing = Pairing(words, words, lexicon, lexicon.similarities())
    assert max(len(lattice.blocks) for lattice in pairing.lattices(True)) <= 2 * PLACES * LONGEST_PASSAGE
    grid = Concordance(words, words, pairing.matches, pairing.rarity).grid(words.passages()[0], [])
    assert len(grid.columns) <= SHORTLIST * LONGEST_PASSAGE


def test_a_vietnamese_summary_of_a_vietnamese_document(decompose):
    document = "Hội đồng đã thông qua bến phà mới vào thứ Ba. Ngư dân phản đối kế hoạch vì lo ngại cho các bãi hàu."
    result = decompose("Ngư dân phản đối kế hoạch.", document)
    assert (result.language, origins(result), len(result.links)) == ("vi", [[1]], 7)


def test_other_pairs_of_languages_are_refused(decompose, article):
    with pytest.raises(UnreadableDocument, match="document comes first"):
        decompose(article, "Ngư dân phản đối kế hoạch vì lo ngại cho các bãi hàu.")
    with pytest.raises(UnreadableDocument, match="French"):
        decompose("Le conseil a approuvé un terminal pour les ferries et la ville est contente de ce projet.")


def test_the_dictionary_has_the_documented_shape(decompose, article):
    result = json.loads(json.dumps(decompose("Nobody came. Their union promised a challenge.").to_dict()))
    invented, traced = result["sentences"]
    assert (invented["source"], invented["links"]) == (None, [])
    assert traced["source"]["text"] == article[traced["source"]["start"] : traced["source"]["end"]]
    first = traced["links"][0]
    assert first == {
        "output": {"start": 13, "end": 18},
        "source": {"start": article.index("Their"), "end": article.index(" union")},
    }


def test_wordnet_is_used_only_when_asked_for(decompose, monkeypatch, tmp_path):
    summary = "Their union has promised a legal challenge."
    before = decompose(summary)
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    assert decompose(summary) == before
    with pytest.raises(MissingDependency, match="wordnet-base"):
        decompose(summary, method="inside+wordnet")


def test_an_unknown_method_is_refused_with_the_known_ones():
    with pytest.raises(UsageError, match="viterbi, inside"):
        load_decomposer(Library(), "beam")


def test_a_model_for_other_features_is_refused(tmp_path):
    shipped = Library().load(NAME, read_model)
    DecompositionModel(shipped.lexicon, Weights(shipped.weights.jumps, np.ones(2))).write(tmp_path / NAME, {}, [])
    with pytest.raises(ModelError, match="other features"):
        load_decomposer(Library(tmp_path))
