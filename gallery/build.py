"""Run every script here in the style for print, and write the index page.

The pictures go beside the scripts, or into the folder given as the one argument.
"""

import contextlib
import runpy
import sys
from pathlib import Path

import matplotlib

import viz

HERE = Path(__file__).resolve().parent
INTRODUCTION = """# Gallery

Each picture is made by a short script. `./run gallery` rebuilds them all, in the style `viz.PAPER`.
[Figures](../docs/figures.md) describes every view.
"""


def scripts() -> list[Path]:
    found = (path for path in HERE.glob("*.py") if path.name != "build.py")
    return sorted(found, key=lambda path: (path.stem != "example_2", path.stem))


def build(folder: Path) -> None:
    sections = [INTRODUCTION]
    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.chdir(folder), matplotlib.rc_context(viz.PAPER | {"savefig.dpi": 250}):
        for script in scripts():
            question, answer = runpy.run_path(str(script))["__doc__"].strip().split("\n\n")
            (picture,) = (p for p in Path().glob(f"{script.stem}.*") if p.suffix != ".py")
            sections.append(
                f"## {question}\n\n{answer} ([{script.name}]({script.name}))\n\n"
                f'<img src="{picture}" alt="{question}" width="550">\n'
            )
            print(picture)
        Path("README.md").write_text("\n".join(sections), encoding="utf-8")


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else HERE)
