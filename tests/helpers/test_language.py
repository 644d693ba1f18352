"""`set_language` reaches the reader's own plots, and needs Matplotlib for nothing else."""

import subprocess
import sys

import matplotlib as mpl
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from seminar_helpers import set_language


@pytest.mark.filterwarnings("error:Glyph")
@pytest.mark.parametrize(
    ("family", "label"),
    [("sans-serif", "残差 −1 ŷ²"), ("sans-serif", r"残差 $\hat y$"), ("serif", "残差")],
)
def test_a_plain_plot_draws_japanese(family, label, caplog):
    with mpl.rc_context({"font.family": family}):
        set_language("ja")
        set_language("ja")
        fig = Figure(figsize=(1, 1))
        fig.text(0, 0, label)
        FigureCanvasAgg(fig).draw()
        families = mpl.rcParams["font.family"]
    assert caplog.text == ""  # where a glyph that is missing beside mathematics is reported
    assert len(families) == 2 and (families[0] == "serif") == (family == "serif")


def test_japanese_needs_no_matplotlib():
    code = """if True:
        import sys
        from seminar_helpers.language import Text, set_language, set_message_language
        set_message_language("ja")
        set_language("en")
        assert "matplotlib" not in sys.modules
        sys.modules["matplotlib"] = None  # as if it were not installed
        set_language("ja")
        assert Text("one {}", "two {}").format(2) == "two 2"
    """
    subprocess.run([sys.executable, "-c", code], check=True)


def test_an_unknown_language_is_named():
    with pytest.raises(ValueError, match="'en' or 'ja', but it was 'jp'"):
        set_language("jp")
