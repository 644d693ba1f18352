"""The quick way of drawing a frame must give the picture that the slow way gives."""

import gc
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke
from matplotlib.transforms import Affine2D
from PIL import Image

from seminar_helpers import explore, picture, show_source
from seminar_helpers.figures import bars, legend, literal
from seminar_helpers.figures.snapshot import BOOKKEEPING, Snapshot
from seminar_helpers.figures.still import render
from seminar_helpers.figures.style import course_style


def stage(fig):
    for ax in fig.subplots(1, 2):
        ax.set(xlim=(-1, 5), ylim=(-1, 5), xlabel="x")


def frame(left, right, k):
    left.plot([0, 4], [0, k])
    left.scatter([2], [k])
    left.errorbar([3], [k], [0.5])
    left.annotate(f"k = {k}", (1, 4))
    right.bar([3], [k])
    right.axhline(k + 0.5)
    bars(right, [k, np.nan, 1])
    return f"caption {k}"


def as_array(png):
    return np.asarray(Image.open(BytesIO(png)), dtype=int)


def slowly(figure, **values):
    with course_style():
        return np.asarray(render(figure.painter.whole_figure(values)), dtype=int)


def assert_close(drawn, expected, case=None):
    assert drawn.shape == expected.shape, case
    assert np.abs(drawn - expected).max() <= 4, case  # rounding, of 255


def assert_as_if_new(figure, **values):
    assert_close(as_array(figure.png(**values)), slowly(figure, **values))


def test_a_frame_leaves_no_trace_on_the_next():
    figure = explore(frame, stage, k=range(5))
    for k in (4, 0, 2):
        assert_as_if_new(figure, k=k)
    assert figure.painter.reuses_stage


def crowded(fig):
    ax = fig.subplots()
    ax.plot([0, 4], [0, 4], linewidth=9)
    ax.fill_between([0, 4], 1, 3, alpha=0.3)
    ax.text(1, 2, "stage", size=40)
    ax.set(xlim=(0, 4), ylim=(0, 4))
    ax.grid()
    legend(fig, {"line": {}})


def twinned(fig):
    crowded(fig)
    fig.axes[0].twinx().plot([0, 4], [1, 0], color="red", linewidth=9, zorder=0)


def inset(fig):
    crowded(fig)
    fig.add_axes((0.3, 0.4, 0.3, 0.3)).set(xlim=(0, 1), ylim=(0, 1), xticks=[], yticks=[])


def bare(fig):
    crowded(fig)
    fig.axes[0].axis("off")


@pytest.mark.parametrize(
    "make_stage",
    [crowded, *(pytest.param(other, marks=pytest.mark.sweep) for other in (twinned, inset, bare))],
)
def test_a_frame_lies_at_its_own_depth_in_the_stage(make_stage):
    def span(ax, *others, zorder):
        ax.axvspan(1, 3, color="orange", zorder=zorder)

    figure = explore(span, make_stage, zorder=[0, 1.2, 2.2, 9], height=2)
    for zorder in (9, 0, 2.2, 1.2):
        assert_as_if_new(figure, zorder=zorder)
    assert figure.painter.reuses_stage and figure.png(zorder=0) != figure.png(zorder=9)


@pytest.mark.parametrize(
    "panel",
    [
        lambda fig: fig.add_subplot(projection="3d", zlim=(0, 3)),
        lambda fig: fig.add_subplot(projection="polar"),
        lambda fig: fig.subfigures(1, 2)[0].subplots(),
    ],
)
def test_a_stage_with_its_own_rules_of_drawing_is_right_too(panel):
    def points(ax, k):
        ax.scatter(*[[k, 1]] * (3 if ax.name == "3d" else 2), s=200)

    figure = explore(points, lambda fig: panel(fig).set(xlim=(0, 3), ylim=(0, 3)), k=[1, 2])
    assert_as_if_new(figure, k=2)


def test_threads_that_draw_at_once_get_their_own_pictures_and_leak_no_style():
    def draw(n):
        return picture(lambda fig: fig.text(0.1, 0.5, rf"$\hat\beta_{{{n}}}^2$"), 0.5).data

    before = mpl.rcParams["font.size"]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, range(12)))
    assert mpl.rcParams["font.size"] == before
    assert together == [draw(n) for n in range(12)]


def furnished(fig):
    ax = fig.subplots()
    ax.plot([1, 3], [1, 2], "o-", transform=Affine2D() + ax.transData)
    ax.set(xlim=(0.5, 4), ylim=(0.5, 4), xticks=[1, 3], yticks=[2], facecolor="ivory")
    ax.text(2, 3, "stage", bbox={"color": "pink"})


def changing(change):
    """A figure whose frame makes this change when k is 1."""

    def changed(ax, k):
        ax.plot([1, 3], [3, 1])
        if k == 1:
            change(ax)

    return explore(changed, furnished, k=range(3), height=1.2)


QUICK_CHANGES = [
    "ax.set_visible(False)",
    "ax.texts[0].set_path_effects([withStroke(linewidth=9)])",
]
MORE_CHANGES = [
    "ax.set_box_aspect(1)",
    "ax.set_frame_on(False)",
    "ax.set_position((0.3, 0.3, 0.3, 0.3))",
    "ax.set_ylim(0, 50)",
    "ax.set_yscale('log')",
    "ax.set_title('title')",
    "ax.set_xticks([2])",
    "ax.grid()",
    "ax.twinx()",
    "ax.clear()",
    "ax.remove()",
    "ax.axis('off')",
    "ax.invert_xaxis()",
    "ax.autoscale()",
    "ax.tick_params(length=12)",
    "ax.lines[0].remove()",
    "ax.lines[0].get_transform()._a.scale(0.8)",
    "ax.texts[0].get_bbox_patch().set_color('red')",
    "ax.texts[0].get_fontproperties().set_size(30)",
    "ax.ticklabel_format(scilimits=(3, 3))",
    "ax.figure.set_size_inches(4, 1)",
    "ax.figure.suptitle('mine', color='red')",
    "ax.figure.get_layout_engine().set(w_pad=1)",
    "ax.figure.colorbar(ax.scatter([1], [1], c=[1]))",
]


@pytest.mark.parametrize(
    "code", [*QUICK_CHANGES, *(pytest.param(c, marks=pytest.mark.sweep) for c in MORE_CHANGES)]
)
def test_a_frame_that_changes_the_stage_is_drawn_anew(code):
    figure = changing(lambda ax: eval(code, {"ax": ax, "withStroke": withStroke}))
    plain = figure.png(k=0)
    assert_as_if_new(figure, k=1)
    assert figure.png(k=1) != plain


VALUES = [
    False,
    True,
    0.5,
    3,
    -1,
    "red",
    "log",
    "NE",
    "datalim",
    "--",
    (1, 2),
    (0.2, 0.3, 0.4, 0.5),
]
PARTS = {"Figure": lambda ax: ax.figure, "Axes": lambda ax: ax, "XAxis": lambda ax: ax.xaxis}


@pytest.mark.sweep
@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", PARTS)
def test_any_setter_gives_the_slow_picture_and_leaves_no_trace(kind):
    """Matplotlib lists the setters. Each gets the first value that it takes, in a seeded order."""
    rng, part, visible = np.random.default_rng(0), PARTS[kind], 0
    plain = as_array(changing(print).png())
    for name in [n for n in dir(part(Figure().subplots())) if n.startswith("set_")]:
        for value in (VALUES[i] for i in rng.permutation(len(VALUES))):
            figure = changing(lambda ax, name=name, value=value: getattr(part(ax), name)(value))
            try:
                slow = slowly(figure, k=1)
                slow.max()  # raises for a picture with no pixels
            except Exception:
                continue
            assert_close(as_array(figure.png(k=1)), slow, (name, value))
            assert_close(as_array(figure.png(k=2)), plain, (name, value))
            visible += not np.array_equal(slow, plain)
            break
    assert visible >= 5


def test_matplotlib_keeps_its_state_where_the_snapshot_looks():
    """If this fails after an upgrade of Matplotlib, snapshot.py must be taught the new layout."""
    with course_style():
        fig = explore(lambda ax, k: None, furnished, k=[0]).painter.whole_figure({"k": 0})
        legend(fig, {"line": {}})
        render(fig)
    held = [now for now, _ in Snapshot(fig).containers]
    copied = {id(container) for container in held}
    assert all(id(vars(artist)) in copied for artist in fig.findobj())
    assert {name for now in held if isinstance(now, dict) for name in now} >= BOOKKEEPING

    # The snapshot cannot see into __slots__, or into a class that is written in C.
    kinds = {type(part) for part in gc.get_referents(*held)}
    closed = {
        kind.__name__
        for kind in kinds
        if kind.__module__.startswith("matplotlib") and not issubclass(kind, tuple)
        if not kind.__dictoffset__ or any(vars(base).get("__slots__") for base in kind.__mro__)
    }
    assert closed <= {"RendererAgg"}  # which holds the pixels, and nothing of the figure


def test_adding_any_usual_kind_of_artist_keeps_the_quick_way():
    x, Z = np.arange(1.0, 4), np.arange(9.0).reshape(3, 3)

    def everything(ax, k):
        for method in (ax.bar, ax.step, ax.stem, ax.fill_between):
            method(x, k * x)
        ax.scatter(x, x, c=x, label="points"), ax.hist(x), ax.contour(Z), ax.quiver(x, x, x, x)
        ax.imshow(Z, aspect="auto", alpha=0.3), ax.legend(), ax.set_xlim(0.5, 4)
        ax.figure.text(0.5, 0.5, "words")
        return "残差 $y$" if k == 1 else "a caption in the usual font"

    figure = explore(everything, furnished, k=[1, 2], height=2)
    figure.png(k=1)
    assert_as_if_new(figure, k=2)
    assert figure.painter.reuses_stage


@pytest.mark.sweep
def test_a_frame_that_cannot_be_drawn_says_why_and_spoils_no_other():
    figure = changing(lambda ax: ax.text(1, 1, r"$\nonsense$"))
    with pytest.raises(ValueError, match="nonsense"):
        figure.png(k=1)
    assert_as_if_new(figure, k=2)
    assert figure.painter.reuses_stage


@pytest.mark.sweep
def test_the_live_figures_know_nothing_of_the_statistics():
    code = "import sys, seminar_helpers.figures; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    ours = {name.split(".")[1] for name in modules if name.startswith("seminar_helpers.")}
    assert ours == {"figures", "fonts", "language", "mime"}


def test_without_a_stage_the_axes_follow_the_data():
    figure = explore(lambda ax, a: ax.plot([0, 1], [0, a]), a=[1, 1000])
    for a in (1, 1000):
        assert_as_if_new(figure, a=a)


def test_frames_are_cached_and_no_figure_or_style_leaks():
    calls, before = [], dict(mpl.rcParams)
    figure = explore(lambda left, right, k: calls.append(k), stage, k=range(3), start={"k": 1})
    figure.png(), figure.png(k=2), figure.png(k=1)
    picture(stage)
    assert calls == [1, 2]
    assert plt.get_fignums() == []
    assert all(mpl.rcParams[name] == before[name] for name in ("font.size", "font.family"))


@pytest.mark.parametrize("label", [literal("価格 $_$ <b>"), r"残差 $\hat y$"])
def test_japanese_and_dollar_signs_are_drawn_without_a_missing_glyph(label, caplog):
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph")
        picture(lambda fig: fig.subplots().set_xlabel(label))
        explore(lambda left, right, k: label, stage, k=[0]).png()
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("wrong_frame", "wrong_stage", "message"),
    [
        (lambda left, right, k: plt.plot([0, k]), stage, "not with plt"),
        (lambda ax, k: None, lambda fig: plt.subplots(), "not with plt"),
        (lambda ax, k: None, stage, r"def frame\(ax1, ax2, k\)"),
        (lambda k: None, lambda fig: fig.subplots(), r"def frame\(ax, k\)"),
    ],
)
def test_a_habit_from_pyplot_or_interact_is_named(wrong_frame, wrong_stage, message):
    with pytest.raises(ValueError, match=message):
        explore(wrong_frame, wrong_stage, k=range(3)).png()
    assert plt.get_fignums() == []


def test_a_colour_bar_is_not_a_panel():
    def with_bar(fig):
        fig.colorbar(fig.subplots().imshow(np.eye(3)))

    assert_as_if_new(explore(lambda ax, k: ax.plot(k, k, "o"), with_bar, k=range(3)), k=1)


def test_show_source_shows_the_real_code():
    assert "def stage(fig):\n    for ax in fig.subplots(1, 2):" in show_source(stage).data
