import pytest

from tomtat.web import limits

PAIR = {"source": "en", "target": "vi"}
ENGLISH = "The people of the town have a new bridge."
VIETNAMESE = "Người dân của thị trấn đã có một cây cầu mới."


@pytest.fixture
def translate(client):
    def call(q, **fields):
        return client.post("/translate", json={"q": q, **PAIR, **fields}).json()

    return call


def test_fields_come_as_json_a_form_or_the_query_string(client):
    fields = {"q": ENGLISH, "source": "EN", "target": "Vi", "api_key": "ignored"}
    expected = {"translatedText": client.post("/api/translate", json={"text": ENGLISH}).json()["text"]}
    multipart = {name: (None, value) for name, value in fields.items()}
    for way in ({"json": fields}, {"data": fields}, {"params": fields}, {"files": multipart}):
        assert client.post("/translate", **way).json() == expected
    assert "cầu" in expected["translatedText"]


def test_a_list_gives_lists(translate):
    english = "The angry villagers demanded that the old ferry be replaced."
    answer = translate([english, "", "👍"], source="auto", alternatives="9")
    assert answer["translatedText"] == [translate(english)["translatedText"], "", "👍"]
    assert answer["detectedLanguage"] == [{"language": "en", "confidence": 100.0}] * 3
    others, *none = answer["alternatives"]
    assert 1 <= len(others) <= 9
    assert len({*others, answer["translatedText"][0]}) == len(others) + 1
    assert none == [[], []]
    assert list(translate(ENGLISH, alternatives=-1)) == ["translatedText"]


def test_lines_and_spacing_stay(translate):
    one, two = (translate(text)["translatedText"] for text in (ENGLISH, "It rained."))
    assert translate(f"  {ENGLISH}\r\n\r\n***\n\tIt rained. ")["translatedText"] == f"  {one}\r\n\r\n***\n\t{two} "


def test_html_keeps_its_tags_and_text_stays_text(client, translate):
    client.post("/suggest", data={"q": "Fish & chips", "s": "<b>Cá</b> & khoai", **PAIR})
    frame = '<p title="a > b" class=x>\n {}</p><!-- The note --><script>if (a<b) go("The end")</script><br/>'
    answer = translate(frame.format("Fish &amp;\n chips"), format="html", alternatives=2)
    assert answer == {"translatedText": frame.format("&lt;b&gt;Cá&lt;/b&gt; &amp; khoai"), "alternatives": []}


def test_detection(client, translate):
    found = [client.post("/detect", data={"q": text}).json() for text in (ENGLISH, VIETNAMESE, "42")]
    assert [(best["language"], best["confidence"]) for (best,) in found] == [("en", 100), ("vi", 100), ("en", 0)]
    assert translate(VIETNAMESE, source="auto")["translatedText"] == VIETNAMESE


@pytest.mark.parametrize(
    "fields",
    [
        {"q": ""},
        {"q": []},
        {"q": [1]},
        {"q": "a" * (limits.CHARACTERS + 1)},
        {"source": None},
        {"target": "fr"},
        {"source": "vi", "target": "en"},
        {"source": "auto", "q": "Le pont de la ville est fermé pour les travaux dans la nuit."},
        {"format": "pdf"},
        {"alternatives": "many"},
        {"alternatives": 1000},
    ],
)
def test_refusals(client, fields):
    answer = client.post("/translate", json={"q": ENGLISH, **PAIR, **fields})
    assert (answer.status_code, list(answer.json())) == (400, ["error"])


def test_what_is_switched_off_says_so(client_for):
    client = client_for(memory=None)
    settings = client.get("/frontend/settings").json()
    assert (settings["suggestions"], settings["filesTranslation"], settings["keyRequired"]) == (False, False, False)
    assert client.post("/suggest", data={"q": "Yes.", "s": "Vâng.", **PAIR}).status_code == 403
    assert client.post("/translate_file", data=PAIR, files={"file": b"Yes."}).status_code == 403
