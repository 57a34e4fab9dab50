"""What each column of a file of choices holds. One that could be read in two ways is refused."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from arrangement.decisions.history import read_actions
from arrangement.decisions.observed.names import Names, are_siblings, key, tidy
from arrangement.errors import InputError, blame, shorten
from arrangement.parsing.dates import looks_like_dates, require_chronological

_CHOICE = re.compile(r"(choices?|chosen|chose|action|decision)([ _-]?(action|chosen|taken))?")
_REMARKS = re.compile(r"(note|remark|comment)s?")
# The names of dates, from the coarsest to the finest. pandas and R give their index no name.
_DATES = (
    *("year", "month", "datetime", "timestamp", "date", "week", "day", "period", "round"),
    *("trial", "step", "t", "time", "index", "#", ""),
)
# Other names of dates, with only their letters. Such a column is checked, even if it is not used.
_LIKE_DATES = re.compile(
    r"(n|no|nr|num|number|start|end)?(year|month|date|datetime|timestamp|time|week|day|period|"
    r"round|trial|step|index|datum|jahr|monat|woche|tag|zeit|uhrzeit|runde|durchgang|année|mois|"
    r"jour|heure|essai|fecha|año|mes|día|hora|ensayo|giorno|дата|日付|日期)s?"
    r"(n|no|nr|num|number|nummer|id|idx|index|count|utc)?"
)
# What experimenters record beside the choices.
_BOOKKEEPING = re.compile(
    r"(.*[ _.-])?(id|s|sub|subj|subject|participant|person|player|user|session|block|run|phase|"
    r"stage|group|cond|condition|treatment|context|age|sex|gender|rt|latency|correct|accuracy|"
    r"confidence|score|total|sum|outcome|payoff|reward|feedback|trial|row|no|nr|number)s?"
    r"([ _.-]?(id|no|nr|num|number)|[ _.-].*)?"
)
_SETTLE = "list the columns that are actions with --actions"


class Layout(NamedTuple):
    """The names in the header, and which column holds what."""

    names: list[str]
    choice: int
    actions: list[int]
    dates: list[int]  # from the coarsest to the finest
    set_aside: list[int]  # the columns that only their names keep from being actions
    unused: list[int]  # the named columns that --actions leaves out

    def name(self, column: int) -> str:
        named = column < len(self.names) and self.names[column]
        return f"'{shorten(named)}'" if named else str(column + 1)


def choice_columns(header: list[str], choice: str | None) -> list[int]:
    pattern = _CHOICE if choice is None else re.compile(re.escape(key(choice)))
    return [i for i, name in enumerate(header) if pattern.fullmatch(key(name))]


def read_layout(header: list[str], choice: str | None, actions: Sequence[str] | None) -> Layout:
    """Tell the columns apart by their names."""
    header = list(map(tidy, header))
    choice_column, *rivals = choice_columns(header, choice)
    if rivals:
        raise InputError("two columns could hold the choice; say which with --choice")
    keys = {i: key(name) for i, name in enumerate(header) if i != choice_column and (name or not i)}
    if actions is None:
        reserved = [i for i in keys if keys[i] in _DATES or _REMARKS.fullmatch(keys[i])]
        paying = [i for i in keys if i not in reserved]
    else:
        wanted, reserved = Names("action", actions), []
        paying = [i for i in keys if wanted.knows(header[i])]
        if absent := [name for name in wanted.listed if key(name) not in map(keys.get, paying)]:
            raise InputError(f"the header has no column '{shorten(absent[0])}'")
    if len(paying) < 2:
        raise InputError("the header names fewer than two actions; list them with --actions")
    read_actions(len(paying))
    dates = [i for i in keys if i not in paying and keys[i] in _DATES]
    dates = sorted([i for i in dates if header[i]] or dates, key=lambda i: _DATES.index(keys[i]))
    set_aside = [i for i in reserved if header[i]]
    unused = [i for i in keys if header[i] and i not in (*paying, *dates, *set_aside)]
    return Layout(header, choice_column, paying, dates, set_aside, unused)


def require_unused_in_order(
    layout: Layout, texts: Mapping[int, Sequence[str]], rows: Sequence[int]
) -> None:
    """Refuse a column that is not used, if it looks like dates and goes back in time."""
    suspects = [
        i
        for i in layout.unused
        if _LIKE_DATES.fullmatch(re.sub(r"[\W_]", "", key(layout.names[i])))
        or looks_like_dates(texts[i])
    ]
    if not suspects:
        return
    # A column may start again where one that changes less often moves on, as hours do each day.
    runs = {i: sum(1 for _ in groupby(texts[i])) for i in (*layout.dates, *suspects)}
    for column in sorted(suspects, key=runs.__getitem__):
        coarser = sorted((i for i in runs if runs[i] < runs[column]), key=runs.__getitem__)
        with blame(f"column {layout.name(column)} is not used, but looks like dates"):
            require_chronological([texts[i] for i in (*coarser, column)], rows)


def require_not_chosen(layout: Layout, cell: str) -> None:
    """Refuse a choice of a column that was taken for a date or for remarks."""
    for column in layout.set_aside:
        if key(cell) == key(layout.names[column]):
            raise InputError(
                f"column {layout.name(column)} is chosen, but is not named like an action; "
                + _SETTLE
            )


def require_not_prizes(
    layout: Layout, column: int, cells: Sequence[str], is_prize: Callable[[str], bool]
) -> None:
    """Refuse a column that was taken for a date or for remarks, if it holds only prizes."""
    if all(map(is_prize, cells)):
        raise InputError(
            f"column {layout.name(column)} holds only prizes, but is not named like an action; "
            + _SETTLE
        )


def unchosen_actions(
    layout: Layout, rewards: Sequence[tuple[int, ...]], chosen: Sequence[int]
) -> list[int]:
    """Return the columns that are never chosen. One is refused unless it looks like the others."""
    used, m = {a - 1 for a in set(chosen)}, len(layout.actions)
    if len(used) == m or m == 2:
        return []
    keys = [key(layout.names[column]) for column in layout.actions]
    paid = [set(column) for column in zip(*set(rewards), strict=True)]
    unchosen = [a for a in range(m) if a not in used]
    for a in unchosen:
        if any(are_siblings(keys[a], keys[b]) for b in used) and keys[a] != "s":
            continue
        own = [row[a] for row in rewards]
        elsewhere = set().union(*paid[:a], *paid[a + 1 :])
        if _BOOKKEEPING.fullmatch(keys[a]):
            reason = "is not named like an action"
        elif 2 * len(paid[a] & elsewhere) <= len(paid[a]):
            reason = "shares few prizes with the others"
        elif sum(1 for _ in groupby(own)) == len(paid[a]) <= max(1, len(own) // 4):
            reason = "is constant, or comes in blocks"
        elif len(own) > 4 and all(
            row[a] == row[c - 1] for row, c in zip(rewards, chosen, strict=True)
        ):
            reason = "repeats the prize of the chosen action"
        else:
            continue
        raise InputError(
            f"column {layout.name(layout.actions[a])} is never chosen, and {reason}; {_SETTLE}"
        )
    return [layout.actions[a] for a in unchosen]
