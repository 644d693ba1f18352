"""A reader's copy follows the course, and loses nothing of theirs."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from seminar_helpers import locations
from seminar_tools.course import all_notebooks, course_folder, edition, released
from seminar_tools.fingerprint import fingerprint, is_edited

NAME = "01_topic.ipynb"


@pytest.fixture
def clone(tmp_path, monkeypatch):
    if not shutil.which("git"):
        pytest.skip("needs git")
    monkeypatch.setattr(locations, "ROOT", tmp_path)
    monkeypatch.setattr(locations, "NOTEBOOKS", tmp_path / "notebooks")
    for folder in ("source", "ja"):
        (tmp_path / "notebooks" / folder).mkdir(parents=True)
    (tmp_path / "notebooks" / "source" / "01_topic.py").touch()
    git("init")
    release("first")
    return tmp_path


def git(*words):
    command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", *words]
    subprocess.run(command, cwd=locations.ROOT, check=True, capture_output=True)


def release(text, name=NAME):
    notebook = {"cells": [{"cell_type": "code", "source": [text], "metadata": {}}]}
    notebook["metadata"] = {"seminar": {"fingerprint": fingerprint(notebook)}}
    for folder in (locations.NOTEBOOKS, locations.NOTEBOOKS / "ja"):
        (folder / name).write_text(json.dumps(notebook))
    git("add", "notebooks")
    git("commit", "-m", text)


def change(path, **parts):
    notebook = json.loads(path.read_text())
    notebook["cells"][0].update(parts)
    path.write_text(json.dumps(notebook))


def texts(folder):
    return {p.stem: json.loads(p.read_text())["cells"][0]["source"][0] for p in folder.glob("*nb")}


def test_the_default_is_a_copy(clone, monkeypatch):
    assert course_folder() == course_folder(clone / "notebooks") == clone / "esl-seminar"
    monkeypatch.setattr(locations, "IN_CHECKOUT", False)
    monkeypatch.chdir(clone / "notebooks" / "source")
    assert texts(course_folder() / "ja") == texts(Path("esl-seminar")) == {"01_topic": "first"}


def test_a_chapter_that_was_only_run_is_kept_until_there_is_a_new_one(clone, capsys):
    copy = course_folder()
    change(copy / NAME, outputs=["run"])
    assert "run" in (course_folder() / NAME).read_text()
    release("second")
    assert texts(course_folder()) == texts(copy / "ja") == {"01_topic": "second"}
    assert capsys.readouterr().out == ""


def test_an_edited_chapter_stays_and_each_new_version_comes_beside_it(clone, capsys):
    copy = course_folder()
    change(copy / NAME, source=["mine"])
    mine = (copy / NAME).read_bytes()
    assert texts(course_folder()) == {"01_topic": "mine"}
    for version in ("second", "third"):
        release(version)
        course_folder()
        assert texts(course_folder()) == {"01_topic": "mine", "01_topic-new": version}
        (line,) = capsys.readouterr().out.splitlines()
        assert NAME in line and "01_topic-new.ipynb" in line
    change(copy / "01_topic-new.ipynb", source=["mine too"])
    release("fourth")
    assert sorted(texts(course_folder()).values()) == ["fourth", "mine", "mine too"]
    assert (copy / NAME).read_bytes() == mine


@pytest.mark.parametrize("stem", ["route-60", "route", "my_chapter"])
def test_the_talks_and_the_template_arrive_and_follow_like_chapters(stem, clone):
    for version in ("first", "second"):
        release(version, f"{stem}.ipynb")
        copy = course_folder()
        assert texts(copy) == texts(copy / "ja") == {"01_topic": "first", stem: version}
    change(copy / f"{stem}.ipynb", source=["mine"])
    release("third", f"{stem}.ipynb")
    assert texts(course_folder()) == {"01_topic": "first", stem: "mine", f"{stem}-new": "third"}


def test_an_edit_that_was_committed_is_not_taken_for_a_release(clone):
    change(clone / "notebooks" / NAME, source=["mine"])
    git("commit", "-am", "mine")
    assert json.loads(released(NAME, "en"))["cells"][0]["source"] == ["first"]


def test_every_notebook_that_we_ship_has_its_fingerprint():
    for language in ("en", "ja"):
        folder = edition(locations.NOTEBOOKS, language)
        for path in all_notebooks(folder, "en"):
            assert not is_edited(json.loads(path.read_bytes())), path


@pytest.mark.parametrize("damage", [b"", b"<<<<<<< HEAD", b"[]", b"\xff\xfe{", b'{"metadata": 1}'])
def test_a_file_that_cannot_be_read_is_the_readers(damage, clone):
    (course_folder() / NAME).write_bytes(damage)
    assert (course_folder() / NAME).read_bytes() == damage
    assert (course_folder() / "01_topic-new.ipynb").exists()


def test_work_in_the_tracked_folder_comes_along_once(clone, capsys):
    change(clone / "notebooks" / NAME, source=["mine"])
    (clone / "notebooks" / "ja" / "marks.csv").write_text("x,y")
    copy = course_folder()
    assert texts(copy) == texts(clone / "notebooks") == {"01_topic": "mine"}
    assert (copy / "ja" / "marks.csv").read_text() == "x,y" and not (copy / "source").exists()
    assert "marks.csv" in capsys.readouterr().out

    (copy / NAME).rename(copy / "renamed.ipynb")  # the original comes back
    assert texts(course_folder()) == {"01_topic": "first", "renamed": "mine"}
    assert capsys.readouterr().out == ""


def test_edits_in_both_places_both_survive(clone):
    change(course_folder() / NAME, source=["in the copy"])
    change(clone / "notebooks" / NAME, source=["in notebooks"])
    expected = {"01_topic": "in the copy", "01_topic-from-notebooks": "in notebooks"}
    assert texts(course_folder()) == expected


def test_an_interrupted_copy_leaves_no_half_file(clone, monkeypatch):
    copy = course_folder()
    release("second")

    def interrupted(path, data):
        with path.open("wb") as file:
            file.write(data[:10])
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "write_bytes", interrupted)
    with pytest.raises(KeyboardInterrupt):
        course_folder()
    assert texts(copy) == {"01_topic": "first"} and len(list(copy.iterdir())) == 2
