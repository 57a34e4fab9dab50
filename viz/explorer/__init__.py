"""One HTML page that shows the cells of A(t,3) or A(t,4) at every date up to a last one."""

import json
from importlib import resources
from string import Template
from typing import Any

from arrangement import limits
from arrangement.errors import InputError
from arrangement.files import PathLike, write_text
from arrangement.orders.model.multiset import read_date, read_prizes
from viz.export.save import check_target

_SCRIPTS = ("atlas", "spelling", "camera", "map", "backdrop", "chart", "panel", "main")


def explore(n: int, up_to: int, path: PathLike, *, names: Any = None) -> None:
    """Write an interactive page of the cells of A(t,n), for t from 1 to `up_to`.

    The page is one file, and works offline. It has a slider for t, pan and zoom. Pointing at a
    cell shows its order and exact vertices, and clicking shows the nested cells of that point.

    Parameters
    ----------
    n : {3, 4}
        The number of prizes.
    up_to : int
        The last date: at most 300 for n = 3, and 12 for n = 4.
    path : str or path-like
        A name that ends in .html.
    names : sequence of str, optional
        The prizes' names, as plain text for the corners.

    Examples
    --------
    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     viz.explore(3, 10, page := pathlib.Path(folder, "page.html"))
    ...     "<title>A(t,3) up to t = 10</title>" in page.read_text("utf-8")
    True
    """
    n, up_to = read_prizes(n), read_date(up_to, "up_to")
    if n not in limits.EXPLORER_DATES:
        raise InputError(f"the explorer is for n = 3 or 4, not {n}")
    limits.require(up_to, limits.EXPLORER_DATES[n], f"the last date of an explorer with n = {n}")
    check_target(path, [".html", ".htm"])
    from viz.explorer.atlas import atlas

    data = json.dumps(atlas(n, up_to, names), separators=(",", ":"))
    page = Template(_read("page.html")).substitute(
        title=f"A(t,{n}) up to t = {up_to}",
        n=n,
        style=_read("style.css"),
        data=data.replace("<", r"\u003c"),  # so that no name can end the element
        script="\n".join(_read(f"{name}.js") for name in _SCRIPTS),
    )
    write_text(path, page)


def _read(name: str) -> str:
    return (resources.files(__name__) / "page" / name).read_text("utf-8")
