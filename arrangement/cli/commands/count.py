import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import click

import arrangement
from arrangement import limits
from arrangement.cli import options, plotting
from arrangement.cli.options import option
from arrangement.cli.output import terminal
from arrangement.cli.output.cells import About
from arrangement.cli.output.formats import FOR_PEOPLE, emit
from arrangement.errors import InputError, VerificationError, blame
from arrangement.files import as_path, read_text
from arrangement.hyperplanes.arrangement import Arrangement
from arrangement.hyperplanes.counting import slices
from arrangement.hyperplanes.symmetry.files import read_symmetries
from arrangement.orders.enumeration.multiset_arrangement import MultisetArrangement
from arrangement.rows import Record, to_rows

_RUNNING = ("jobs", "memory", "checkpoint", "scheduler")
_EXACT = ("weak", "up_to_symmetry", "symmetries", "verify", *_RUNNING)
# Each way to count, and the other options that go with it.
_MODES = {
    "consistent": ("weak", "jobs"),
    "estimate": ("weak", "symmetries", "samples", "seed", *_RUNNING),
    "approximate": ("samples", "seed", "jobs", "plot"),
    "support": ("jobs",),
    "slice": ("weak", "symmetries", "jobs", "memory", "checkpoint"),
    "merge": _EXACT,
    "count": (*_EXACT, "plot"),
}


@click.command("count")
@option("-t", metavar="T", join=",", help="The size of the multisets, or a range such as 1..10.")
@option("-n", metavar="N", join=",", help="The number of prizes, or a range.")
@options.source
@click.option("--weak", is_flag=True, help="Count the faces too: the orders with ties.")
@click.option("--consistent", is_flag=True, help="Count consistent orders, representable or not.")
@click.option("--up-to-symmetry", is_flag=True, help="Count the orbits of the regions too.")
@option("--symmetries", metavar="FILE", help="Signed permutations or matrices that preserve it.")
@option("--support", metavar="FILE", help="Count the regions inside this .ine or .ext polytope.")
@click.option("--verify", is_flag=True, help="Check the count in other ways.")
@click.option("--approximate", is_flag=True, help="Only estimate the regions, with a 95% interval.")
@click.option("--estimate", is_flag=True, help="Only estimate the cost, by sampling.")
@option("--samples", metavar="K", help="How many samples an estimate takes.")
@option("--seed", metavar="S", help="Fixes the draw of an estimate; 0 by default.")
@options.jobs
@option("--memory", metavar="SIZE", help="Shard to disk past this budget, such as 500MB.")
@option("--checkpoint", metavar="DIR", help="Save the run here, and resume it from here.")
@option("--slice", metavar="I/K", help="Count one of K slices, and print its line.")
@click.option("--merge", metavar="FILE", multiple=True, help="Add up the lines of all the slices.")
@option("--scheduler", metavar="ADDRESS", help="Run the slices on a Dask cluster.")
@options.output_format
@plotting.options("measure", "against")
def command(
    t: str | None, n: str | None, family: str | None, file: str | None, format: str, **rest: Any
) -> None:
    """The regions of A(t,n) are the representable linear orders on P_t[n]."""
    given = {name: value for name, value in rest.items() if value not in (None, False, ())}
    mode = next((mode for mode in _MODES if mode in given), "count")
    _require_fitting(mode, given)
    if "scheduler" in given:  # a lost connection gets one line from us, and no traceback from Dask
        logging.getLogger("distributed.client").disabled = True
    request, sources = _Request(given, format), []
    if mode != "merge" or (t, n, family, file) != (None,) * 4:
        dates, sizes = options.read_range(t, "t"), options.read_range(n, "n")
        limits.require(len(dates) * len(sizes), limits.TABLE_ROWS, "the number of rows")
        sources = [options.read_source(x, size, family, file) for size in sizes for x in dates]
    if len(sources) > 1 and mode in ("slice", "merge", "support"):
        raise InputError(f"--{mode} goes with one arrangement, not a range")
    getattr(request, mode)(sources)


def _require_fitting(mode: str, given: dict[str, Any]) -> None:
    for name in given:
        if name != mode and name not in _MODES[mode]:
            flag = f"--{name.replace('_', '-')}"
            if mode != "count":
                raise InputError(f"{flag} does not go with --{mode}")
            raise InputError(f"{flag} goes with --approximate or --estimate")


@dataclass(frozen=True)
class _Request:
    """The options that were given, and a method for each way to count."""

    given: dict[str, Any]
    format: str

    def _only(self, *names: str) -> dict[str, Any]:
        return {name: self.given[name] for name in names if name in self.given}

    @cached_property
    def _stated(self) -> dict[str, Any]:
        return read_symmetries(self.given["symmetries"]) if "symmetries" in self.given else {}

    def _with_symmetries(self, A: Arrangement) -> Arrangement:
        """Verify any stated symmetries, which may speed up the count. A(t,n) knows its own."""
        if not self._stated:
            return A
        with blame(self.given["symmetries"]):
            same = Arrangement(A, name=A.name, **self._stated)
        return A if isinstance(A, MultisetArrangement) else same

    def _plot(self, sources: list[Arrangement], measures: list[str]) -> plotting.Plot | None:
        if "plot" not in self.given:
            return None
        if len(sources) < 2:
            raise InputError(
                "--plot draws the growth of counts over a range, such as -t 1..10; "
                "regions --plot draws one arrangement"
            )
        against = ["n"]
        if isinstance(sources[0], MultisetArrangement):
            measures, against = [*measures, *(f"sorted_{x}" for x in measures)], ["t", "n"]
        measures += [] if "approximate" in self.given else ["hyperplanes"]
        return self.given["plot"].among(["growth"], "counts", measure=measures, against=against)

    def count(self, sources: list[Arrangement]) -> None:
        weak, counts = "weak" in self.given, []
        plot = self._plot(sources, ["regions", "faces"] if weak else ["regions"])
        for source in reversed(sources):
            if isinstance(source, MultisetArrangement):
                source._require_countable()

        def rows() -> Iterator[Record]:
            for A in map(self._with_symmetries, sources):
                how = self._only(*_RUNNING)
                if "checkpoint" in how and len(sources) > 1:
                    how["checkpoint"] = Path(as_path(how["checkpoint"]), A.name)
                counts.append(A.count(weak=weak, **how))
                yield self._row(A, counts[-1], how, second_run=True)

        self._show(rows())
        if plot:
            plot.draw(counts, measure="faces" if weak else "regions")

    def merge(self, sources: list[Arrangement]) -> None:
        files, how = self.given["merge"], self._only(*_RUNNING)
        lines = [line for file in files for line in read_text(file).splitlines()]
        with blame(files[0] if len(files) == 1 else "the files, one after another"):
            merged = slices.merge(lines)
        if not sources and merged.multisets:
            sources = [MultisetArrangement(*merged.multisets)]
        if "weak" in self.given and merged.count.f_vector is None:
            raise InputError("these slices were counted without --weak")
        if sources:
            A = self._with_symmetries(sources[0])
            self._show([self._row(A, A.merge_slices(lines, **how), how, second_run=False)])
        elif self._only("verify", "up_to_symmetry", "symmetries"):
            raise InputError("name the arrangement of these slices too, with --family or --file")
        else:
            self._show(to_rows(merged.count))

    def _row(self, A: Arrangement, count: Any, how: dict[str, Any], second_run: bool) -> Record:
        (row,) = count.to_rows()
        if "up_to_symmetry" in self.given:
            row |= A.count_orbits(**self._stated, **how).to_rows()[0]
        if "verify" in self.given:
            row["checks"] = list(to_rows(A.verify(count, second_run=second_run, **how)))
        return row

    def _show(self, rows: Iterable[Record]) -> None:
        checks: list[Record] = []

        def without_checks(row: Record) -> Record:
            which = {key: row[key] for key in ("name", "t", "n") if key in row}
            checks.extend(which | check for check in row.get("checks", ()))
            return {k: x for k, x in row.items() if k != "checks" or self.format not in FOR_PEOPLE}

        emit(map(without_checks, rows), self.format)
        if checks and self.format in FOR_PEOPLE:
            terminal.write("\n")
            emit(checks, self.format)
        if failed := [check["check"] for check in checks if not check["passed"]]:
            raise VerificationError(f"the count above is not to be trusted: it fails {failed[0]}")

    def slice(self, sources: list[Arrangement]) -> None:
        number, stroke, total = self.given["slice"].partition("/")
        if not stroke:
            raise InputError("--slice is I/K, such as 3/8 for the third of eight")
        how = self._only("weak", "jobs", "memory", "checkpoint")
        terminal.write(self._with_symmetries(sources[0]).count_slice(number, total, **how) + "\n")

    def support(self, sources: list[Arrangement]) -> None:
        polytope = arrangement.Polytope.read(self.given["support"])
        regions = sources[0].count_regions(polytope, **self._only("jobs"))
        emit([{"name": sources[0].name, "regions": regions}], self.format)

    def estimate(self, sources: list[Arrangement]) -> None:
        how = self._only("weak", "samples", "seed")
        emit(to_rows(self._with_symmetries(A).estimate(**how) for A in sources), self.format)

    def approximate(self, sources: list[Arrangement]) -> None:
        plot, estimates = self._plot(sources, ["regions"]), []

        def rows() -> Iterator[Record]:
            for A in sources:
                estimates.append(A.approximate_count(**self._only("samples", "seed", "jobs")))
                yield from estimates[-1].to_rows()

        emit(map(_rounded, rows()) if self.format in FOR_PEOPLE else rows(), self.format)
        if plot:
            plot.draw(estimates)

    def consistent(self, sources: list[Arrangement]) -> None:
        from arrangement.orders.representability.consistent import read_sizes

        sizes = [read_sizes(A.t, A.n) for A in sources if isinstance(A, MultisetArrangement)]
        if not sizes:
            raise InputError("--consistent goes with -t, -n, --weak and --jobs only")

        def row(t: int, n: int) -> Record:
            kinds = [False, True] if "weak" in self.given else [False]
            how = self._only("jobs")
            counts = (arrangement.count_consistent_orders(t, n, weak=x, **how) for x in kinds)
            return {key: x for part in to_rows(counts) for key, x in part.items()}

        emit((row(*size) for size in sizes), self.format)


def _rounded(row: Record) -> Record:
    """Show an estimate as the numbers themselves, and name it as an estimate."""
    names = {
        "log10_regions": "estimated regions",
        "log10_regions_low": "95% from",
        "log10_regions_high": "to",
        "log10_sorted_regions": "estimated sorted regions",
    }
    return {names.get(key, key): About(x) if key in names else x for key, x in row.items()}
