import errno
import os

import pytest

TEXT = "The bridge fell. Nobody was hurt.\n"


@pytest.fixture
def document(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    return tmp_path / "a.txt"


@pytest.fixture
def earlier(tmp_path):
    (tmp_path / "out.txt").write_text("earlier")
    return tmp_path / "out.txt"


def test_a_file_is_replaced_through_its_link_and_keeps_its_mode(cli, document, earlier):
    earlier.chmod(0o640)
    (link := earlier.with_name("link")).symlink_to(earlier)
    assert cli("read", document, "--output", link) == (0, "", "")
    assert earlier.read_text() == cli("read", document).out
    assert (link.is_symlink(), earlier.stat().st_mode & 0o777) == (True, 0o640)


@pytest.mark.parametrize("command", ["read", "summarize", "reduce", "translate"])
@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_an_input_is_never_replaced_under_any_name(cli, document, command, link):
    output = document.with_name("other.txt") if link else document
    if link:
        link(document, output)
    status, _, err = cli(command, document, "--output", output)
    assert (status, document.read_text()) == (2, TEXT)
    assert "also the input" in err


@pytest.mark.parametrize("command", ["summarize", "translate"])
def test_the_glossary_is_an_input_too(cli, document, earlier, command):
    assert cli(command, document, "--glossary", earlier, "--output", earlier).status == 2
    assert earlier.read_text() == "earlier"


def test_unreadable_input_leaves_the_earlier_result(cli, earlier):
    assert cli("read", "--output", earlier, stdin=b"\0\1").status == 1
    assert earlier.read_text() == "earlier"


def test_a_full_disk_leaves_the_earlier_result_and_no_draft(cli, document, earlier, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    status, _, err = cli("read", document, "--output", earlier)
    assert (status, earlier.read_text()) == (1, "earlier")
    assert "No space left" in err
    assert set(earlier.parent.iterdir()) == {document, earlier}


@pytest.mark.parametrize("name", ["missing/out.txt", "."])
def test_a_place_that_cannot_be_written_is_named(cli, document, name):
    status, _, err = cli("read", document, "--output", document.parent / name)
    assert (status, err.count("\n")) == (1, 1)
    assert "Choose another --output" in err
