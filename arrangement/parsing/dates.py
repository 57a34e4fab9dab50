"""Whether the dates and times of a table run forwards, as people spell them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from itertools import pairwise, product
from typing import Any

from arrangement.errors import InputError, shorten
from arrangement.parsing.cells import decimal_value

Keys = list[Any]  # for each row, something that sorts as its date does

_MONDAY = datetime(2024, 1, 1)  # fills in what a date leaves out; it starts a leap year
_CLOCK = re.compile(r"[0-9]{1,2}(:[0-9]{2}){1,2}([.,][0-9]+)?( ?[ap]\.?m\.?)?", re.IGNORECASE)
_CALENDAR = re.compile(
    r"(?<![0-9])([0-9]{1,4}([-./])[0-9]{1,2}\2[0-9]{1,4}|(19|20)[0-9]{2}[-/][0-9]{1,2}|"
    r"[0-9]{1,2}[-./](19|20)[0-9]{2}|[^\W\d]{3}.*\b(19|20)[0-9]{2}|[0-9]{1,2}-[^\W\d]{3}-[0-9]{2})"
    r"(?![0-9])"
)
_OTHERWISE = "if the rows do run from the earliest to the latest, say so with --in-order"


def require_chronological(columns: Sequence[Sequence[str]], rows: Sequence[int]) -> bool:
    """Refuse rows that go back in time, by columns from the coarsest to the finest.

    Returns False if the cells are mere words, which say nothing of the order.
    """
    choices = [readings for column in columns if (readings := _readings(column, rows))]
    if not choices:
        return False
    ways = [
        keys[0] if len(keys) == 1 else list(zip(*keys, strict=True)) for keys in product(*choices)
    ]
    falls = [[i for i, (a, b) in enumerate(pairwise(keys), start=1) if b < a] for keys in ways]
    if all(falls):
        i = min(falls, key=len)[0]
        now, before = (shorten(" ".join(column[k] for column in columns)) for k in (i, i - 1))
        if _CLOCK.fullmatch(now) and _CLOCK.fullmatch(before):
            raise InputError(
                f"row {rows[i]}: the time {now} is before {before}, so the rows run backwards or "
                f"pass midnight; sort them, or give each its date; or {_OTHERWISE}"
            )
        raise InputError(
            f"row {rows[i]}: the date {now} is before {before}; the dates run backwards, "
            f"so sort the rows; or {_OTHERWISE}"
        )
    if any(
        fall and keys == sorted(keys, reverse=True) for keys, fall in zip(ways, falls, strict=True)
    ):
        raise InputError(
            "the dates run forwards or backwards, as the day or the month comes first; "
            f"write them like 2024-01-31; or {_OTHERWISE}"
        )
    return True


def looks_like_dates(column: Sequence[str]) -> bool:
    """Tell whether cells are mostly dates or times, or number the rows, whatever their heading.

    >>> looks_like_dates(["31.1.2024", "NA", "2.2.2024"]), looks_like_dates(["512", "498", "730"])
    (True, False)
    """
    cells = list(filter(None, column))
    if 2 * sum(bool(_CALENDAR.search(x) or _CLOCK.fullmatch(x)) for x in cells) > len(cells):
        return True
    if len(cells) < 4 or len(set(cells)) < len(cells) or not all(map(str.isdecimal, cells)):
        return False
    numbers = list(map(Decimal, cells))
    return numbers == sorted(numbers, reverse=True) or max(numbers) < 2 * len(numbers)


def _readings(column: Sequence[str], rows: Sequence[int]) -> list[Keys]:
    """Return each way to read a whole column. A blank cell repeats the one above it."""
    with suppress(ValueError):
        return [list(map(int, column))]
    labels = list(dict.fromkeys(filter(None, column)))
    if not labels:
        return []
    readings = []
    for found in _label_keys(labels):
        by_label, keys = dict(zip(labels, found, strict=True)), [found[0]]
        for cell in column:
            keys.append(by_label[cell] if cell else keys[-1])
        readings.append(keys[1:])
    if not any(re.search("[0-9]", label) for label in labels):
        return [_unwrapped(keys) for keys in readings[:1]]
    if not readings:
        odd = _odd_one(labels)
        raise InputError(
            f"row {rows[column.index(odd)]}: the order of dates such as '{shorten(odd)}' cannot be "
            f"checked; write them as numbers or like 2024-01-31; or {_OTHERWISE}"
        )
    return readings


def _odd_one(labels: list[str]) -> str:
    """Return the label that is most likely to keep the others from being read."""
    unread = [x for x in labels if decimal_value(x) is None and not _parsed([x], _spelled_date)]
    shapes = Counter(map(_shape, labels))
    return min(unread or labels[::-1], key=lambda x: ("0" in _shape(x), shapes[_shape(x)]))


def _shape(label: str) -> str:
    return re.sub("[0-9]+", "0", label.casefold())


def _label_keys(labels: list[str]) -> Iterator[Keys]:
    # Labels such as "trial 7" or "Q1 2024" have the same words around their numbers.
    same_words = len(set(map(_shape, labels))) == 1
    one_number = same_words and len(re.findall("[0-9]+", labels[0])) == 1
    for read in (_dotted_month, decimal_value, _iso_date, *([_numbers] if one_number else [])):
        if keys := _parsed(labels, read):
            yield keys
            return
    orders: list[dict[str, bool]] = [{}]
    if re.match(r"\D*[0-9]{1,2}[-./ ]+[0-9]", labels[0]):
        orders += [{"dayfirst": True}]
        if not re.search("[0-9]{4}", labels[0]):
            orders += [{"yearfirst": True}]
    spelled = [_parsed(labels, _spelled_date, **order) for order in orders]
    yield from filter(None, spelled)
    if same_words and not any(spelled) and (keys := _parsed(labels, _numbers)):
        yield keys


def _parsed(labels: list[str], read: Callable[..., Any], **options: bool) -> Keys | None:
    keys = []
    try:
        for label in labels:
            if (key := read(label, **options)) is None:
                return None
            keys.append(key)
    except (ValueError, ArithmeticError):
        return None
    return keys


def _dotted_month(label: str) -> list[int] | None:
    """Read 12.2023 or 2023.9, which sort wrongly as decimals. 2023.09 sorts rightly."""
    year, month = "(19|20)[0-9]{2}", "([1-9]|1[0-2])"
    return _numbers(label) if re.fullmatch(rf"0?{month}\.{year}|{year}\.{month}", label) else None


def _iso_date(label: str) -> datetime:
    return _with_zone(datetime.fromisoformat(label))


def _spelled_date(label: str, dayfirst: bool = False, yearfirst: bool = False) -> datetime | None:
    from dateutil import parser

    date = parser.parse(
        label, default=_MONDAY, dayfirst=dayfirst, yearfirst=yearfirst, tzinfos=_zone_offset
    )
    # Given 13/1/2024, dateutil would change the order of the fields for this one date.
    if (fields := re.match(r"\D*([0-9]{1,2})([-./])[0-9]{1,2}\2[0-9]", label)) and int(
        fields[1]
    ) != (date.year % 100 if yearfirst else date.day if dayfirst else date.month):
        return None
    return _with_zone(date)


def _zone_offset(name: str | None, offset: int | None) -> int:
    return offset or 0


def _with_zone(date: datetime) -> datetime:
    return date if date.tzinfo else date.replace(tzinfo=UTC)


def _numbers(label: str) -> list[int] | None:
    """Return the numbers in a label, with any year first."""
    words = sorted(re.findall("[0-9]+", label), key=lambda word: len(word) != 4)
    return list(map(int, words)) or None


def _unwrapped(dates: Keys) -> Keys:
    """Let the names of months, or of days, go round: each step is the shorter way."""
    by_month = any(date.month > 1 for date in dates)
    period, places = (12, [d.month for d in dates]) if by_month else (7, [d.day for d in dates])
    keys = [0]
    for a, b in pairwise(places):
        keys.append(keys[-1] + (b - a + period // 2) % period - period // 2)
    return keys
