import json
from pathlib import Path

import numpy as np
import pytest

from tomtat.errors import ModelError
from tomtat.storage.folder import open_model, pack_strings, write_model
from tomtat.storage.library import SHIPPED, Library


def write(folder, value=1):
    arrays = {"values": np.full(3, value, np.int32), "words": pack_strings(["tóm", "", "tắt"])}
    write_model(folder, "toy", arrays, languages=["vi"], settings={"value": value}, data=[])
    return folder


def test_what_is_written_is_read(tmp_path):
    model = open_model(write(tmp_path / "toy"))
    assert model.array("values", np.int32).tolist() == [1, 1, 1]
    assert (model.strings("words"), model.settings) == (["tóm", "", "tắt"], {"value": 1})


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("values.npy", lambda data: data[:-1] + b"\7", "values.npy does not match"),
        ("values.npy", lambda data: data[:20], "values.npy does not match"),
        ("manifest.json", lambda data: data[:20], "not a model's manifest"),
        ("manifest.json", lambda data: data.replace(b'"value": 1', b'"value": 2'), "has been changed"),
        ("manifest.json", lambda data: data.replace(b'"format": 1', b'"format": 99'), "newer format 99"),
    ],
)
def test_a_damaged_or_newer_model_is_refused_by_name(tmp_path, name, change, cause):
    path = write(tmp_path / "toy") / name
    path.write_bytes(change(path.read_bytes()))
    with pytest.raises(ModelError, match=cause):
        open_model(path.parent)


@pytest.mark.parametrize("renames", [0, 1])
def test_a_writer_that_is_stopped_leaves_the_previous_model(tmp_path, monkeypatch, renames):
    folder, rename, left = write(tmp_path / "toy"), Path.rename, iter(range(renames))

    def stopping(path, target):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", stopping)
    with pytest.raises(KeyboardInterrupt):
        write(folder, 2)
    assert open_model(folder).settings == {"value": 1}


def test_a_folder_of_other_files_is_not_replaced(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(ModelError, match="not a model's"):
        write(tmp_path)
    assert (tmp_path / "thesis.txt").read_text() == "mine"


def test_a_users_folder_replaces_only_its_own_stages(tmp_path):
    write(tmp_path / "lm-en")
    library = Library(tmp_path)
    assert (library.open("lm-en").folder.parent, library.open("syntax").folder.parent) == (tmp_path, SHIPPED)


@pytest.mark.parametrize(
    "folder", sorted(path.parent for path in SHIPPED.glob("*/manifest.json")), ids=lambda p: p.name
)
def test_each_shipped_model_is_whole_and_has_a_card(folder):
    cards = "".join(path.read_text("utf-8") for path in SHIPPED.glob("*.md"))
    assert open_model(folder).digest == json.loads((folder / "manifest.json").read_bytes())["digest"]
    assert folder.name in cards
