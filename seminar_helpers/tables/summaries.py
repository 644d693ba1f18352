"""Find the rows that only summarise others, such as a total.

A row is *marked* if it has a summary's label, or lacks the ID that the cases have. A marked row
that is the sum or the mean of the cases is removed, with the labelled rows that touch it.
Every other sign leads to a question, and so does every row that such a summary does not cover.
"""

import math
from itertools import product, takewhile

from . import evidence
from .marks import BLOCK, Places, Table, Test

LONG = 200  # past this many cases, comparing every marked row with them would take too long

Found = dict[int, bool]  # the rows that may be no cases, each with whether that is sure


def find_summaries(rows: Places, table: Table) -> Found:
    """Those of `rows` that may be no cases. A summary may stand below its cases, or above them."""
    below = sweep(rows, table)
    upwards = [i for i in reversed(rows) if not below.get(i)]
    above = sweep([i for i in upwards if i not in below or table.is_marked(i)], table)
    found = below | above

    cases = [i for i in rows if i not in found and not table.is_marked(i)]

    def is_suspect(i: int) -> bool:
        if i in found or table.is_marked(i):
            return True
        others = [j for j in cases if j != i]
        return bool(table.test(evidence.has_rough_sum, i, others))

    # A mark alone is a sign where summaries stand: at the ends, or anywhere among subtotals.
    head = list(takewhile(is_suspect, rows))
    foot = list(takewhile(is_suspect, reversed(rows)))
    doubts = head + foot
    has_subtotals = found.keys() - set(doubts)
    if has_subtotals:
        doubts += filter(table.is_marked, rows)
    return dict.fromkeys(doubts, False) | found


class Running:
    """The targets of the cases since the last summary, for a quick first look at each row."""

    total = 0.0
    count = 0
    largest = 0.0

    def add(self, y: float) -> None:
        if not math.isnan(y):
            self.total += y
            self.count += 1
            self.largest = max(self.largest, abs(y))

    def is_sum(self, y: float) -> bool:
        return abs(y - self.total) < abs(self.total) / 1e4 and abs(y) > self.largest

    def is_near_sum_or_mean(self, y: float) -> bool:
        gap = min(abs(y - self.total), abs(y * self.count - self.total))
        return gap < abs(self.total) / 100


def sweep(rows: Places, table: Table) -> Found:
    """Go through the rows in this order, and compare each candidate with the cases before it."""
    found: Found = {}
    cases: Places = []
    marked_head = list(takewhile(table.is_marked, rows))
    starts = [0, len(marked_head)]  # where, in `cases`, a group begins that a row may summarise
    running = Running()
    beyond: Places = []  # the rows after the last block of summaries

    for place, i in enumerate(rows):
        if i in found:
            continue
        y = float(table.values[i, 0])
        at_foot = len(rows) - place <= BLOCK
        is_cheap = running.count < LONG or running.is_near_sum_or_mean(y)
        is_worth_a_look = table.has_both_marks(i) or table.is_marked(i) and is_cheap
        block: Found = {}
        is_candidate = at_foot or running.is_sum(y) or is_worth_a_look
        if is_candidate and place > len(marked_head):
            firsts = {0, *starts[-BLOCK:]} if at_foot else set(starts[-BLOCK:])
            groups = [cases[first:] for first in sorted(firsts) if first < len(cases)]
            block = block_at(rows[place : place + BLOCK], groups, table, at_foot)
        if block:
            found |= block
            starts.append(len(cases))
            running = Running()
            beyond = []
        else:
            cases.append(i)
            running.add(y)
            beyond.append(i)

    if found and len(beyond) < BLOCK:
        found |= dict.fromkeys(beyond, False)
    return found


def block_at(ahead: Places, groups: list[Places], table: Table, at_foot: bool) -> Found:
    """The block of summaries, if any, with which the rows `ahead` begin."""

    def fits(test: Test, i: int) -> bool:
        return table.weigh(test, i, groups) >= 0

    def belongs(i: int) -> bool:
        if table.is_marked(i) or fits(evidence.has_sum, i):
            return True
        return table.weigh(evidence.is_statistic, i, groups) >= 2

    block = list(takewhile(belongs, ahead)) if groups else []
    if not block or begins_with_a_case(block, groups, table):
        return {}
    totals = [i for i in block if is_proven(i, groups, table)]
    left_out: Places = []
    if at_foot and not any(fits(evidence.is_total, i) for i in block):
        totals, left_out = totals_of_fewer(block, groups, table)
    if totals:
        # Between two groups, a label that touches a subtotal may be the next case's name.
        touching = [i for i in block if at_foot or fits(evidence.is_statistic, i)]
        sure = with_their_labels(totals, touching, block, table)
        return {i: i in sure for i in [*left_out, *block]}

    ends_table = at_foot and block[-1] == ahead[-1]
    if any(is_suspicious(i, groups, table, at_foot, ends_table) for i in block):
        return dict.fromkeys(block, False)
    return {}


def begins_with_a_case(block: Places, groups: list[Places], table: Table) -> bool:
    """A last pupil named Max is a case, if the mean below him includes him."""

    def count_statistics(rows: Places, groups: list[Places]) -> int:
        return sum(table.weigh(evidence.is_statistic, i, groups) >= 0 for i in rows)

    without = count_statistics(block, groups)
    for cut in range(1, len(block)):
        longer = [cases + block[:cut] for cases in groups]
        if count_statistics(block[cut:], longer) > without:
            return True
    return False


def is_proven(i: int, groups: list[Places], table: Table) -> bool:
    """Is it a marked sum or mean? A missing ID says less than a label, so it needs more."""
    needed = 1 if table.has_label[i] else 2
    return table.is_marked(i) and table.weigh(evidence.is_total, i, groups) >= needed


def totals_of_fewer(block: Places, groups: list[Places], table: Table) -> tuple[Places, Places]:
    """A marked total that leaves out some of the first or last cases, and the cases left out."""
    marked = [i for i in block if table.is_marked(i)]
    if not marked:
        return [], []
    first_column = table._replace(values=table.values[:, :1])  # for a quick first look
    cuts = sorted(product(range(3), range(BLOCK)), key=sum)  # the fewest rows first
    for (head, foot), cases in product(cuts, [groups[0], groups[-1]]):
        end = len(cases) - foot
        covered = cases[head:end]
        if end < 0 or 2 * len(covered) <= len(cases):
            continue
        likely = [i for i in marked if first_column.test(evidence.is_sum_or_mean, i, covered)]
        totals = [i for i in likely if table.weigh(evidence.is_total, i, [covered]) >= 2]
        if totals:
            return totals, cases[:head] + cases[end:]
    return [], []


def with_their_labels(totals: Places, allowed: Places, block: Places, table: Table) -> set[int]:
    """The totals, and the unbroken runs of labelled rows that touch them."""

    def goes_too(i: int) -> bool:
        return i in allowed and table.has_label[i]

    sure = set(totals)
    for total in totals:
        place = block.index(total)
        sure.update(takewhile(goes_too, block[place + 1 :]))
        sure.update(takewhile(goes_too, reversed(block[:place])))
    return sure


def is_suspicious(
    i: int, groups: list[Places], table: Table, at_foot: bool, ends_table: bool
) -> bool:
    """Is there reason to ask about a row that is not proven to be a summary?"""
    if table.has_both_marks(i):  # its numbers may be out of date
        return True
    if table.weigh(evidence.has_sum, i, groups) >= 0:
        return True
    as_total = table.weigh(evidence.is_total, i, groups)
    if table.has_label[i] and as_total >= 0:
        return True
    if not at_foot:
        return False

    cases = groups[0]
    as_statistic = table.weigh(evidence.is_statistic, i, groups)
    is_finer = table.test(evidence.is_finer, i, cases)
    if table.has_label[i]:
        return bool(as_statistic >= 1 or is_finer or table.test(evidence.has_rough_sum, i, cases))
    if as_total >= 2 and is_finer:
        return True
    is_lowest = not (table.values[cases] < table.values[i]).any()
    begins_sorted_table = i < cases[0] and is_lowest
    return ends_table and as_statistic >= 2 and len(cases) > 3 and not begins_sorted_table
