"""Each kind of control as widgets. The kernel says where a control stands, beside its picture."""

from collections.abc import Callable
from html import escape

import ipywidgets as widgets

from ..language import Text
from .controls import SAMPLE, Control, bit_mask, has_bit
from .style import literal

PLAY = Text("Play", "再生")
PAUSE = Text("Pause", "一時停止")
NEW_SAMPLE = Text("New sample", "新しい標本")

# Play takes about this long, in milliseconds, as far as the limits on one step allow.
WHOLE_PLAY = 20_000
SHORTEST_STEP, LONGEST_STEP = 200, 900


class Knob:
    """One control's widgets. `moved()` is called whenever `index` has changed."""

    def __init__(self, control: Control, moved: Callable[[], None]) -> None:
        self.title = literal(control.title)
        self.labels = control.labels
        self.index = control.start
        self.moved = moved
        self.readout = widgets.HTML().add_class("readout")

    def move(self, index: int) -> None:
        self.index = index
        self.moved()


# Each kind has `build`, which makes its widgets, and `show`, which says what value the picture
# has. That is said only once the picture is drawn.


class Slider(Knob):
    def build(self) -> list[widgets.DOMWidget]:
        last = len(self.labels) - 1
        # Its own readout can be typed in, and then says one thing while the slider says another.
        self.slider = widgets.IntSlider(self.index, max=last, description=self.title, readout=False)
        self.slider.observe(lambda change: self.move(change.new), "value")
        longest = max(map(len, self.labels))
        self.readout.layout.min_width = f"{longest + 1}ch"
        return [self.slider, self.readout]

    def show(self, index: int) -> None:
        self.readout.value = escape(self.labels[index])


class Player(Slider):
    def build(self) -> list[widgets.DOMWidget]:
        self.button = widgets.Button(description=str(PLAY), icon="play").add_class("play")
        self.button.on_click(lambda _: self.toggle())
        # The browser only keeps time. Each beat that the kernel hears is one step, and beats
        # that fall while it is drawing reach it as one, so no step is skipped.
        pace = WHOLE_PLAY // len(self.labels)
        pace = min(max(pace, SHORTEST_STEP), LONGEST_STEP)
        self.beat = widgets.Play(max=10**9, interval=pace, layout={"display": "none"})
        self.beat.observe(lambda _: self.step(), "value")
        return [self.button, *super().build(), self.beat]

    def toggle(self) -> None:
        if not self.beat.playing and self.index == self.slider.max:
            self.slider.value = 0
        self.set_playing(not self.beat.playing)

    def step(self) -> None:
        if self.beat.playing:
            self.move(min(self.index + 1, self.slider.max))
            self.slider.value = self.index  # only now, so that it is never ahead of the picture
            self.set_playing(self.index < self.slider.max)

    def set_playing(self, playing: bool) -> None:
        self.beat.playing = playing
        self.button.description = str(PAUSE if playing else PLAY)
        self.button.icon = "pause" if playing else "play"


class Sampler(Knob):
    def build(self) -> list[widgets.DOMWidget]:
        button = widgets.Button(description=str(NEW_SAMPLE), icon="random")
        button.on_click(lambda _: self.step())
        self.readout.layout.min_width = "7ch"
        if self.title in (SAMPLE.en, SAMPLE.ja):  # which the button says already
            return [button, self.readout]
        return [widgets.Label(self.title), button, self.readout]

    def step(self) -> None:
        self.move((self.index + 1) % len(self.labels))

    def show(self, index: int) -> None:
        self.readout.value = f"{index + 1} / {len(self.labels)}"


class Buttons(Knob):
    def build(self) -> list[widgets.DOMWidget]:
        self.buttons = [widgets.Button(description=label) for label in self.labels]
        for button in self.buttons:
            button.on_click(lambda pressed: self.move(self.buttons.index(pressed)))
        return [widgets.Label(self.title), *self.buttons]

    def show(self, index: int) -> None:
        for i, button in enumerate(self.buttons):
            _mark(button, "mod-active", i == index)


class TickBoxes(Knob):
    def build(self) -> list[widgets.DOMWidget]:
        self.boxes: list[widgets.Checkbox] = []
        for j, name in enumerate(self.labels):
            ticked = has_bit(self.index, j)
            box = widgets.Checkbox(ticked, description=literal(name), indent=False)
            box.observe(lambda _: self.move(self.mask()), "value")
            self.boxes.append(box)
        return [widgets.Label(self.title), *self.boxes]

    def mask(self) -> int:
        return bit_mask(box.value for box in self.boxes)

    def show(self, index: int) -> None:
        for j, box in enumerate(self.boxes):
            _mark(box, "drawn", has_bit(index, j))


def _mark(widget: widgets.DOMWidget, name: str, on: bool) -> None:
    """Give or take a CSS class."""
    if on:
        widget.add_class(name)
    else:
        widget.remove_class(name)


KNOBS = dict(slider=Slider, play=Player, sample=Sampler, buttons=Buttons, switches=TickBoxes)
