"""A talk can use a chapter's figure without the reader's copy of that chapter."""

import numpy as np
import pytest

from seminar_tools.borrow import borrow


def test_a_half_written_copy_does_not_matter_and_nothing_is_shown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "03_polynomial_overfitting.ipynb").write_text("def my_fit(")
    chapter = borrow(3, "ja")
    assert chapter.f(0.25) == pytest.approx(np.sin(np.pi / 2))
    assert "当てはめ" in chapter.thirty_fits(chapter.f, noise=0.2).alt_text
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("chapter", "language", "message"), [(13, "en", "one of 0, 1, .*not 13"), (3, "de", "'de'")]
)
def test_what_cannot_be_borrowed_is_named(chapter, language, message):
    with pytest.raises(ValueError, match=message):
        borrow(chapter, language)
