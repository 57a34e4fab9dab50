"""Write tutorial.ipynb from tutorial.md, so that the two never differ. Then run `ruff format`."""

import doctest
import json
import re
from pathlib import Path
from typing import Any

TUTORIAL = Path(__file__).with_name("tutorial.md")


def notebook() -> dict[str, Any]:
    cells: list[dict[str, Any]] = []
    parts = re.split(r"^```pycon\n(.*?)^```\n", TUTORIAL.read_text(), flags=re.M | re.S)
    for i, part in enumerate(parts):
        if i % 2 == 0:
            cells += [{"cell_type": "markdown", "source": part.strip()}] * bool(part.strip())
            continue
        # A cell shows only its last value, so each example with an output ends one.
        source = "".join(
            e.source + "\0" * bool(e.want) for e in doctest.DocTestParser().get_examples(part)
        )
        for code in filter(None, map(str.strip, source.split("\0"))):
            cells.append(
                {"cell_type": "code", "source": code, "execution_count": None, "outputs": []}
            )
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"kernelspec": kernel},
        "cells": [{"id": f"cell-{i}", "metadata": {}, **cell} for i, cell in enumerate(cells)],
    }


if __name__ == "__main__":
    TUTORIAL.with_suffix(".ipynb").write_text(json.dumps(notebook(), indent=1) + "\n")
