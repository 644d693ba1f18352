"""A live figure's controls: each has a finite list of values."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..language import Text
from .labels import label, short_labels

MOST_SWITCHES = 50
MOST_BUTTONS = 5
MOST_LISTED = 8  # values, in a message
SAMPLE = Text("sample", "標本")

NOT_A_LIST = Text(
    "{name} needs a list of values, but it was given {given!r}.",
    "{name} には値のリストを指定してください。指定された値は {given!r} です。",
)
NO_VALUES = Text(
    "{name} needs at least one value, but its list is empty.",
    "{name} には値が 1 つ以上必要ですが、リストが空です。",
)
RANGE_OR_VALUES = Text(
    "{name} was given {given}, which could be a range or just those values. "
    "Give every value, as in range(1, 11), np.linspace(0, 1, 21) or [1, 10].",
    "{name} に指定された {given} は、範囲とも、値の並びとも読めます。"
    "range(1, 11)、np.linspace(0, 1, 21)、[1, 10] のように、すべての値を指定してください。",
)
NO_SUCH_VALUE = Text(
    "The control {name} has no value {given!r}. Its values are {known}.",
    "コントロール {name} に {given!r} という値はありません。選べる値は {known} です。",
)
NO_SUCH_SWITCH = Text(
    "The control {name} has no switch for {given!r}. Its switches are {known}.",
    "コントロール {name} に {given!r} のチェックボックスはありません。あるのは {known} です。",
)
FIXED_SWITCH = Text(
    "In the control {name}, the switch for {given!r} must stay as it starts, "
    "because `deck` leaves it out.",
    "コントロール {name} の {given!r} は `deck` に含まれていないため、初期状態から変えられません。",
)
SWITCH_COUNT = Text(
    "switches takes 1 to {most} names, but it was given {count}.",
    "switches に指定できる名前は 1〜{most} 個です。指定された名前は {count} 個です。",
)
REPEATED_SWITCH = Text(
    "The names given to switches must all differ, but {given!r} appears more than once.",
    "switches に同じ名前を 2 回以上指定することはできません。{given!r} が重複しています。",
)
NOT_A_TITLE = Text(
    'titled takes a title first, as in titled("noise", [1, 2]), but it was given {given!r}.',
    'titled の最初の引数には、titled("ノイズ", [1, 2]) のように表示名を指定してください。'
    "指定された値は {given!r} です。",
)


@dataclass(frozen=True)
class Control:
    name: str
    kind: str  # "slider", "buttons", "play", "sample" or "switches"
    values: Any  # a sequence
    labels: list[str]
    start: int = 0  # an index into `values`
    shown_as: str = ""

    @property
    def title(self) -> str:
        return self.shown_as or self.name.replace("_", " ")

    def index(self, value: Any) -> int:
        """Where a value stands. 0.3 finds 0.1 + 0.2, and so does the number on its label."""
        value = _plain(value)
        for spell in (repr, label):
            spelt = [spell(own) for own in self.values]
            if spell(value) in spelt:
                return spelt.index(spell(value))
        if label(value) in self.labels:
            return self.labels.index(label(value))
        known = _abridged(self.labels)
        raise ValueError(NO_SUCH_VALUE.format(name=self.name, given=value, known=known))

    def describe(self, index: int) -> str:
        return f"{self.title} = {self.labels[index]}"

    def thin(self, keep: Iterable[Any]) -> "Control":
        """This control with only these values, and its start."""
        indices = sorted({self.start, *map(self.index, keep)})
        values = [self.values[i] for i in indices]
        labels = [self.labels[i] for i in indices]
        return replace(self, values=values, labels=labels, start=indices.index(self.start))

    def ends(self) -> "Control":
        """Just enough of this control for a test to see that it works."""
        return self.thin([self.values[0], self.values[-1]])


@dataclass(frozen=True)
class PowerSet(Sequence[tuple[Any, ...]]):
    """Every subset of the `free` names, by bit mask, without listing them all."""

    names: list[Any]
    free: list[Any]
    always: frozenset[Any] = frozenset()

    def __len__(self) -> int:
        return 2 ** len(self.free)

    def __getitem__(self, index: Any) -> Any:
        mask = range(len(self))[index]
        ticked = {name for j, name in enumerate(self.free) if has_bit(mask, j)}
        chosen = self.always | ticked
        return tuple(name for name in self.names if name in chosen)


class Switches(Control):
    """A control whose value is a tuple of names. Bit j of an index is the switch labels[j]."""

    def index(self, value: Any) -> int:
        chosen = self._known(value)
        free = self.values.free
        for name in self.values.names:
            if name not in free and (name in chosen) != (name in self.values.always):
                raise ValueError(FIXED_SWITCH.format(name=self.name, given=name))
        return bit_mask(name in chosen for name in free)

    def describe(self, index: int) -> str:
        ticked = ", ".join(map(label, self.values[index]))
        return f"{self.title} = {{{ticked}}}"

    def thin(self, keep: Iterable[Any]) -> Control:
        """Only these switches; the others stay as they start."""
        kept = self._known(keep)
        at_start = self.values[self.start]
        free = [name for name in self.values.names if name in kept]
        subsets = PowerSet(self.values.names, free, always=frozenset(at_start) - kept)
        thinned = replace(self, values=subsets, labels=list(map(label, free)))
        return replace(thinned, start=thinned.index(at_start))

    def ends(self) -> Control:
        free = self.values.free
        return self.thin(free[:1] + free[-1:])

    def _known(self, names: Any) -> set[Any]:
        chosen = value_list(self.name, names)
        for name in chosen:
            if name not in self.values.names:
                known = ", ".join(map(label, self.values.names))
                raise ValueError(NO_SUCH_SWITCH.format(name=self.name, given=name, known=known))
        return set(chosen)


def has_bit(mask: int, j: int) -> bool:
    return bool((mask >> j) & 1)


def bit_mask(bits: Iterable[bool]) -> int:
    return sum(2**j for j, bit in enumerate(bits) if bit)


def play(values: Iterable[Any]) -> Control:
    """A slider with a Play button, as in `explore(frame, step=play(range(30)))`."""
    return replace(_slider("play", values), kind="play")


def new_sample(seeds: Iterable[Any]) -> Control:
    """A button that steps through the seeds, and then starts again."""
    return replace(_slider("new_sample", seeds), kind="sample", shown_as=str(SAMPLE))


def switches(names: Iterable[Any]) -> Control:
    """A tick box for each name. The frame gets a tuple of the ticked names, in this order."""
    listed = value_list("switches", names)
    if not 1 <= len(listed) <= MOST_SWITCHES:
        raise ValueError(SWITCH_COUNT.format(most=MOST_SWITCHES, count=len(listed)))
    for name in listed:
        if listed.count(name) > 1:
            raise ValueError(REPEATED_SWITCH.format(given=name))
    labels = [label(name) for name in listed]
    return Switches("switches", "switches", PowerSet(listed, listed), labels)


def titled(title: str, declared: Iterable[Any] | Control) -> Control:
    """A control that shows this title in place of its keyword, as in `sd=titled("noise", ...)`."""
    if not isinstance(title, str) or not title.strip():
        raise ValueError(NOT_A_TITLE.format(given=title))
    return replace(make_control(title, declared), shown_as=title)


def make_control(name: str, declared: Iterable[Any] | Control, start: Any = None) -> Control:
    """The control for one keyword of `explore`. Numbers get a slider, a few words buttons."""
    if isinstance(declared, Control):
        control = replace(declared, name=name)
    else:
        control = _slider(name, declared)
        only_words = all(isinstance(value, str | bool) for value in control.values)
        if only_words and len(control.values) <= MOST_BUTTONS:
            control = replace(control, kind="buttons")
    if start is None:
        return control
    return replace(control, start=control.index(start))


def _slider(name: str, declared: Any) -> Control:
    # To ipywidgets' `interact`, (1, 10) is the whole range from 1 to 10.
    short_tuple = isinstance(declared, tuple) and len(declared) in (2, 3)
    if short_tuple and not isinstance(declared[0], str):
        raise ValueError(RANGE_OR_VALUES.format(name=name, given=declared))
    values = value_list(name, declared)
    if not values:
        raise ValueError(NO_VALUES.format(name=name))
    return Control(name, "slider", values, short_labels(values))


def value_list(name: str, values: Any) -> list[Any]:
    """The values that were given to `name`, as a list."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise ValueError(NOT_A_LIST.format(name=name, given=values))
    return [_plain(value) for value in values]


def _plain(value: Any) -> Any:
    """Python's own number in place of NumPy's."""
    return value.item() if isinstance(value, np.generic) else value


def _abridged(labels: list[str]) -> str:
    if len(labels) > MOST_LISTED:
        labels = [*labels[:3], "…", labels[-1]]
    return ", ".join(labels)
