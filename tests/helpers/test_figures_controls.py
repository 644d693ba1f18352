"""Controls: what a frame is given, what the widgets do, and the frames that an export gets."""

from base64 import b64decode
from io import BytesIO
from itertools import product

import ipywidgets as widgets
import numpy as np
import pytest
from PIL import Image

from seminar_helpers import explore, new_sample, play, switches
from seminar_helpers.figures import live, titled
from seminar_helpers.figures.widget import make_widget
from seminar_helpers.language import Text
from seminar_helpers.mime import FOR_EXPORT, FRAMES

ABC = switches(["a", "b", "c"])


def stage(fig):
    fig.subplots().set(xlim=(0, 4), ylim=(0, 4), xticks=[], yticks=[])


def recorded(**declaration):
    """A figure whose caption is its values, and the list of the values drawn so far."""
    drawn = []

    def frame(ax, **values):
        drawn.append(values)
        ax.axvspan(0, 1, color="#0072B2")
        return str(values)

    return explore(frame, stage, height=1, **declaration), drawn


def payload(figure, monkeypatch, which="all"):
    shown = []
    monkeypatch.setenv("SEMINAR_FRAMES", which)
    monkeypatch.setattr(live, "display", lambda data, raw: shown.append(data))
    figure._ipython_display_()
    return shown[0][FRAMES]


def decode(webp):
    return Image.open(BytesIO(b64decode(webp))).convert("RGBA")


def test_switches_give_the_ticked_names_in_their_declared_order():
    figure, drawn = recorded(inputs=ABC)
    figure.png(), figure.png(inputs=["c", "a"])
    assert drawn == [{"inputs": ()}, {"inputs": ("a", "c")}]
    (control,) = explore(print, inputs=switches(range(40)), start={"inputs": [1, 3]}).controls
    assert (control.start, control.values[-1]) == (0b1010, tuple(range(40)))


def test_float_values_get_short_labels():
    (control,) = explore(print, k=np.arange(-0.3, 0.35, 0.1), start={"k": 0.3}).controls
    assert control.labels == ["-0.3", "-0.2", "-0.1", "0", "0.1", "0.2", "0.3"]
    assert control.start == 6


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        (np.logspace(-1, 4, 4), "0.1 4.64 215 10000"),
        (np.logspace(-20, -18, 3), "1e-20 1e-19 1e-18"),
        (np.linspace(1, 1.001, 4), "1 1.0003 1.0007 1.001"),
        (np.float32([0.1, 0.2]), "0.1 0.2"),
        ([0.0625, 1234.5, -0.0], "0.0625 1234.5 0"),
        ([1.0, 1 + 1e-12], "1 1.000000000001"),
    ],
)
def test_a_label_has_only_the_digits_that_it_needs(values, labels):
    assert explore(print, a=values).controls[0].labels == labels.split()


def test_every_value_has_its_own_label_and_is_found_by_either():
    rng = np.random.default_rng(0)
    for _ in range(100):
        low, width = rng.uniform(-20, 8), 10 ** rng.uniform(-6, 1)
        values = np.logspace(low, low + width, rng.integers(2, 60))
        i = rng.integers(len(values))
        (control,) = explore(print, a=values, start={"a": values[i]}).controls
        assert len(set(control.labels)) == len(values)
        assert np.array(control.labels, float) == pytest.approx(values, rel=0.005, abs=0)
        assert control.start == control.index(float(control.labels[i])) == i


def test_a_deck_keeps_the_labels_and_a_frame_gets_every_digit(monkeypatch):
    values = np.logspace(0, 0.001, 4)
    figure, drawn = recorded(a=values, deck={"a": [1.0023]}, key_frames=[{"a": values[-1]}])
    assert figure.controls[0].labels == ["1", "1.0008", "1.0015", "1.0023"]
    exported = payload(figure, monkeypatch)
    assert exported["key_frames"] == [{"index": 1, "label": "a = 1.0023"}]
    assert {"a": values[-1]} in drawn


@pytest.mark.parametrize(
    ("declare", "message"),
    [
        (lambda: {}, "needs a control"),
        (lambda: {"k": 3}, "k needs a list"),
        (lambda: {"k": []}, "k needs at least one value"),
        (lambda: {"k": (1, 10)}, "could be a range"),
        (lambda: {"k": [1, 2], "start": {"k": 3}}, "k has no value 3. Its values are 1, 2."),
        (lambda: {"k": [1, 2], "start": {"M": 1}}, "'M', but the figure has no such"),
        (lambda: {"k": [1, 2], "deck": {"k": [5]}}, "k has no value 5"),
        (lambda: {"k": [1, 2], "key_frames": [{"M": 1}]}, "'M', but the figure has no such"),
        (lambda: {"k": [1, 2], "key_frames": {"k": 1}}, "a list of dicts"),
        (lambda: {"k": [1, 2], "deck": {"k": [1]}, "key_frames": [{"k": 2}]}, "not in the deck"),
        (lambda: {"k": [1, 2], "start": 2}, "start must be a dict.*was 2"),
        (lambda: {"k": play(30)}, "play needs a list"),
        (lambda: {"k": new_sample([])}, "new_sample needs at least one"),
        (lambda: {"k": titled([1, 2], "noise")}, "takes a title first"),
        (lambda: {"k": titled(" ", [1, 2])}, "takes a title first"),
        (lambda: {"k": titled("noise", (1, 10))}, "noise was given .* could be a range"),
        (lambda: {"k": titled("noise", [1, 2]), "start": {"noise": 1}}, "start names 'noise'"),
        (lambda: {"k": [1, 2], "deck": {"k": 2}}, "k needs a list"),
        (lambda: {"s": switches("abc")}, "switches needs a list"),
        (lambda: {"s": switches(["a", "a"])}, "'a' appears more than once"),
        (lambda: {"s": ABC, "start": {"s": ["d"]}}, "no switch for 'd'"),
        (lambda: {"s": ABC, "start": {"s": "a"}}, "s needs a list"),
        (lambda: {"s": ABC, "deck": {"s": ["a"]}, "key_frames": [{"s": ["b"]}]}, "'b' must stay"),
    ],
)
def test_a_wrong_declaration_is_named(declare, message):
    with pytest.raises(ValueError, match=message):
        explore(print, **declare())


def test_titles_and_japanese_values_reach_the_widgets_the_key_frames_and_the_export(monkeypatch):
    monkeypatch.setattr("seminar_helpers.language._language", "ja")
    figure, drawn = recorded(
        sd=titled("$ノイズ$", play([1, 2])),
        order=titled("順序", ["良い順", "悪い順"]),
        inputs=titled("変数", switches(["a"])),
        seed=new_sample([5, 7]),
        folds=titled("分け方", new_sample([6, 8])),
        key_frames=[{"sd": 2, "order": "悪い順", "inputs": ["a"], "seed": 5}],
    )
    row = make_widget(figure.controls, figure._png_at, 1, "").children[0]
    words = [
        " ".join(part.value if type(part) is widgets.Label else part.description for part in parts)
        for parts in (control.children for control in row.children)
    ]
    assert [line.strip() for line in words] == [
        r"再生 \$ノイズ\$",
        "順序 良い順 悪い順",
        "変数 a",
        "新しい標本",
        "分け方 新しい標本",
    ]
    assert drawn == [{"sd": 1, "order": "良い順", "inputs": (), "seed": 5, "folds": 6}]
    exported = payload(figure, monkeypatch)
    assert [c["name"] for c in exported["controls"]] == [
        "$ノイズ$",
        "順序",
        "変数",
        "標本",
        "分け方",
    ]
    assert exported["controls"][1]["labels"] == ["良い順", "悪い順"]
    assert exported["key_frames"][0]["label"] == "$ノイズ$ = 2, 順序 = 悪い順, 変数 = {a}, 標本 = 5"


def test_a_shortened_figure_exports_less_and_leaves_the_whole_one_alone(monkeypatch):
    whole, _ = recorded(M=range(9), N=range(5), deck={"M": [1, 2], "N": iter([3])})
    short = whole.shortened([{"M": 7, "N": 3}], M=[7])
    exported = payload(short, monkeypatch)
    assert [control["labels"] for control in exported["controls"]] == [["0", "7"], ["0", "3"]]
    assert exported["key_frames"] == [{"index": 3, "label": "M = 7, N = 3"}]
    assert short.png(M=8) == whole.png(M=8)  # in Jupyter it still has every value
    assert (whole.deck[0].values, whole.key_frames) == ([0, 1, 2], [])


@pytest.mark.parametrize(
    ("key_frames", "deck", "message"),
    [
        ({"k": 1}, {}, "a list of dicts"),
        ([{"M": 1}], {}, "'M', but the figure has no such"),
        ([], {"M": [1]}, "'M', but the figure has no such"),
        ([], {"k": [5]}, "k has no value 5"),
        ([], {"k": 1}, "k needs a list"),
        ([{"k": 2}], {"k": [1]}, "not in the deck"),
    ],
)
def test_a_wrong_shortening_is_named(key_frames, deck, message):
    with pytest.raises(ValueError, match=message):
        explore(print, k=range(3)).shortened(key_frames, **deck)


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "[A still picture of a live figure.]"), ("ja", "［操作できる図の静止画です。］")],
)
def test_the_stored_outputs_tell_an_export_what_to_show(language, words, monkeypatch):
    shown = []
    monkeypatch.setattr("seminar_helpers.language._language", language)
    monkeypatch.setattr(live, "display", lambda data, raw=False: shown.append(data))
    recorded(k=[1])[0]._ipython_display_()
    widget, _, line = shown
    assert (widget[FOR_EXPORT], line[FOR_EXPORT]) == ({}, {"text/markdown": words})


def test_each_overlay_on_the_base_is_its_frame(monkeypatch):
    figure, _ = recorded(
        inputs=ABC,
        step=play(range(9)),
        start={"inputs": ["b", "c"]},
        deck={"inputs": ["c", "a"], "step": [4]},
        key_frames=[{"step": 4}, {"inputs": ["a", "b"], "step": 0}],
        alt_text=Text("Words.", "言葉。"),
    )
    exported = payload(figure, monkeypatch)
    assert exported["alt"] == "Words."
    assert exported["controls"] == [
        {"name": "inputs", "kind": "switches", "labels": ["a", "c"], "start": 2},
        {"name": "step", "kind": "play", "labels": ["0", "4"], "start": 0},
    ]
    assert exported["key_frames"] == [
        {"index": 5, "label": "step = 4"},
        {"index": 2, "label": "inputs = {a, b}, step = 0"},
    ]
    settings = product(["b", "ab", "bc", "abc"], [0, 4])
    for (names, step), webp in zip(settings, exported["frames"], strict=True):
        laid = np.asarray(Image.alpha_composite(decode(exported["base"]), decode(webp)), int)
        drawn = np.asarray(Image.open(BytesIO(figure.png(inputs=list(names), step=step))), int)
        assert np.abs(laid[..., :3] - drawn).max() < 25
        assert list(laid[100, 100]) == [0x00, 0x72, 0xB2, 255]  # a fill keeps its exact colour
        assert np.mean(np.asarray(decode(webp))[..., 3] > 0) < 0.3


def test_a_frame_that_changes_the_stage_covers_the_base(monkeypatch):
    figure = explore(lambda ax, k: ax.set_xticks([k]), stage, k=[1, 3], height=1)
    exported = payload(figure, monkeypatch)
    laid = Image.alpha_composite(decode(exported["base"]), decode(exported["frames"][1]))
    drawn = Image.open(BytesIO(figure.png(k=3)))
    assert np.abs(np.asarray(laid, int)[..., :3] - np.asarray(drawn)).max() < 25


def test_too_many_switches_for_a_deck_are_refused_before_any_is_drawn(monkeypatch):
    figure, drawn = recorded(inputs=switches(range(19)))
    with pytest.raises(ValueError, match="524,288 frames.*deck={'inputs'"):
        payload(figure, monkeypatch)
    assert drawn == []


def widgets_of(figure):
    """The parts of the first control, the line for a failure, and the image."""
    row, failure, image, _ = make_widget(figure.controls, figure._png_at, 1, "").children
    return row.children[0].children, failure, image


def test_play_takes_one_step_a_beat_and_moves_the_slider_only_after_the_picture():
    figure, drawn = recorded(step=play([5, 6, 7]))
    (button, slider, readout, beat), _, image = widgets_of(figure)
    in_step = []
    slider.observe(lambda c: in_step.append(image.value == figure.png(step=5 + c.new)), "value")
    button.click()
    for beats in (4, 9, 30):  # as a slow kernel hears them
        beat.value = beats
    assert [values["step"] for values in drawn] == [5, 6, 7] and in_step == [True, True]
    assert (readout.value, button.description, beat.playing) == ("7", "Play", False)
    button.click()
    assert (readout.value, button.description, beat.playing) == ("5", "Pause", True)


def test_new_sample_wraps_round():
    figure, _ = recorded(seed=new_sample([7, 8, 9]), start={"seed": 8})
    (button, readout), _, image = widgets_of(figure)
    for seed, words in [(9, "3 / 3"), (7, "1 / 3")]:
        button.click()
        assert (image.value, readout.value) == (figure.png(seed=seed), words)


def test_a_failing_frame_is_reported_and_never_shown_as_the_last_picture():
    def fragile(ax, k):
        ax.plot([0, 4], [0, k])
        return f"{1 / (k - 1)}"

    (slider, _), failure, image = widgets_of(explore(fragile, stage, k=range(3)))
    assert isinstance(slider, widgets.IntSlider) and not slider.readout  # which takes typing
    slider.value = 1
    assert "ZeroDivisionError" in failure.value and image.layout.visibility == "hidden"
    slider.value = 2
    assert bytes(image.value) == explore(fragile, stage, k=range(3)).png(k=2)
    assert failure.layout.display == "none" and image.layout.visibility is None


def test_an_export_leaves_out_a_control_with_one_value(monkeypatch):
    figure = explore(lambda ax, a, b: ax.plot([a, b]), a=range(3), b=range(2), deck={"a": [0]})
    exported = payload(figure, monkeypatch)
    assert [control["name"] for control in exported["controls"]] == ["b"]
    assert len(set(exported["frames"])) == 2
