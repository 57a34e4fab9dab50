"""The half of `Arrangement` that counts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from arrangement import limits
from arrangement.errors import InputError, shorten
from arrangement.exact.polynomials import Polynomial
from arrangement.exact.rationals import log10
from arrangement.files import PathLike
from arrangement.hyperplanes.counting import reductions, slices
from arrangement.hyperplanes.counting.central import Central
from arrangement.hyperplanes.counting.reductions import Reduction
from arrangement.hyperplanes.counting.result import (
    ApproximateCount,
    Check,
    Count,
    Estimate,
    OrbitCount,
)
from arrangement.hyperplanes.counting.runtime.options import Options, Slice
from arrangement.hyperplanes.symmetry.stated import RowMap
from arrangement.parallel import worker_count
from arrangement.parsing.numbers import whole_number

if TYPE_CHECKING:
    from arrangement.hyperplanes.counting.approximate import Sampler


class Countable(ABC):
    """Each method but `estimate` takes the keyword options of `count`, and shares its result."""

    dimension: int

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    @abstractmethod
    def _central(self) -> Central: ...

    def _reduction(self, faces: bool, options: Options) -> Reduction:
        return reductions.reduction(self._central, faces, options)

    def _completed(self, count: Count, options: Options) -> Count:
        """Add whatever follows from a count of this arrangement."""
        return replace(count, name=self.name)

    @cached_property
    def _counts(self) -> dict[tuple[bool, Path | None], Count]:
        """The counts made so far, by whether they have faces, and by their checkpoints."""
        return {}

    def count(
        self,
        *,
        weak: bool = False,
        jobs: int | None = None,
        memory: int | str | None = None,
        checkpoint: PathLike | None = None,
        scheduler: Any = None,
    ) -> Count:
        """Count the regions without listing them.

        Parameters
        ----------
        weak
            Whether to count the faces of every dimension too: for A(t,n), the weak orders.
        jobs
            The number of threads; all cores by default.
        memory
            The budget for flats, such as "500MB". Past it they are sharded to disk.
        checkpoint
            A folder in which the run saves its state, and from which it resumes.
        scheduler
            A `distributed.Client`, or the address of a Dask scheduler, to run the tasks.
        """
        options = Options.of(jobs, memory, checkpoint, scheduler)
        for (with_faces, folder), count in self._counts.items():
            # A checkpoint that this object has not filled is still written, or checked.
            if with_faces >= bool(weak) and options.checkpoint in (None, folder):
                return count if weak else count._without_faces()
        count = self._completed(self._reduction(bool(weak), options).finish(), options)
        self._counts[bool(weak), options.checkpoint] = count
        return count

    def count_bounded_regions(self, **options: Any) -> int:
        """Count the regions that are bounded, apart from lines that every hyperplane contains."""
        return self.count(**options).bounded_regions

    def count_faces(self, **options: Any) -> int:
        """Count the faces of every dimension, the regions among them."""
        return sum(self.f_vector(**options))

    def f_vector(self, **options: Any) -> tuple[int, ...]:
        """Return the numbers of faces of dimension 0, 1, ..., up to that of the space."""
        return self.count(weak=True, **options).f_vector or ()

    def whitney_numbers(self, **options: Any) -> tuple[int, ...]:
        """Return the unsigned Whitney numbers of the first kind, from rank 0."""
        return self.count(**options).whitney

    def characteristic_polynomial(self, **options: Any) -> Polynomial:
        """Return the sum of mu(X) q^(dim X) over the flats."""
        return self.count(**options).characteristic_polynomial

    def poincare_polynomial(self, **options: Any) -> Polynomial:
        """Return the sum of |mu(X)| q^(rank X) over the flats."""
        return self.count(**options).poincare_polynomial

    def estimate(self, *, weak: bool = False, samples: int = 500, seed: int = 0) -> Estimate:
        """Estimate by sampling what `count` would cost on this machine."""
        samples, seed = whole_number(samples, "samples", least=10), whole_number(seed, "seed")
        limits.require(samples, limits.SAMPLES, "samples")
        if (core := self._core(bool(weak))) is None:
            return Estimate(name=self.name)
        from arrangement.hyperplanes.counting.estimate import estimate

        return replace(estimate(core, bool(weak), samples, seed), name=self.name)

    def count_slice(
        self,
        number: int,
        total: int,
        *,
        weak: bool = False,
        jobs: int | None = None,
        memory: int | str | None = None,
        checkpoint: PathLike | None = None,
    ) -> str:
        """Count one of several slices, which share nothing and can run on any machines."""
        slice, options = Slice.of(number, total), Options.of(jobs, memory, checkpoint)
        reduction = self._reduction(bool(weak), options)
        return slices.slice_line(reduction, slice, *self._identity(bool(weak)))

    def _identity(self, faces: bool) -> tuple[str, list[int] | None]:
        """Return what tells the slices of this count from any others: a digest, and (t, n)."""
        return self._central.identity(faces), None

    def merge_slices(self, lines: PathLike | Iterable[str], **options: Any) -> Count:
        """Add up the slices of this arrangement's count, and keep the result as its count."""
        return self._adopt(slices.merge(lines), Options.of(**options))

    def _adopt(self, merged: slices.Merged, options: Options) -> Count:
        faces = merged.count.f_vector is not None
        if (merged.identity, merged.multisets) != self._identity(faces):
            raise InputError(f"the slices are of another problem, {merged.count.name}")
        self._counts[faces, options.checkpoint] = count = self._completed(merged.count, options)
        return count

    def count_orbits(
        self, symmetries: Any = None, permutations: Any = None, **options: Any
    ) -> OrbitCount:
        """Count the regions up to symmetry, by Burnside's lemma."""
        from arrangement.hyperplanes.counting.burnside import Action

        central, how = self._central, Options.of(**options)
        is_stated = bool(central.stated) or symmetries is not None or permutations is not None
        maps = self._stated(symmetries, permutations) or central.stated
        if not central.m:
            return OrbitCount(1, 1, "stated" if is_stated else "found")
        action = Action.stated(central, maps) if is_stated else Action.found(central)
        orbits = action.orbits(lambda: self.count(**options).regions, how)
        return OrbitCount(orbits, action.group.order, "stated" if is_stated else "found")

    @abstractmethod
    def _stated(self, symmetries: Any, permutations: Any) -> tuple[RowMap, ...]: ...

    def approximate_count(
        self, *, samples: int | None = None, seed: int = 0, jobs: int | None = None
    ) -> ApproximateCount:
        """Estimate the number of regions by sampling, with a 95% interval. It is not exact."""
        from arrangement.hyperplanes.counting.approximate import POPULATIONS, sample_regions

        if samples is not None:
            samples = whole_number(samples, "samples", least=POPULATIONS)
            limits.require(samples, limits.SAMPLED_CHAINS, "samples")
        seed, threads = whole_number(seed, "seed"), worker_count(jobs)
        if (sampler := self._sampler()) is None:
            found = (log10(self.count().regions),) * 3 + (0,)
        else:
            found = sample_regions(sampler, samples, seed, threads)
        return ApproximateCount(self.name, *found, self.dimension, getattr(self, "t", None))

    def _sampler(self) -> "Sampler | None":
        """Return a way to sample chains of flats; None if the exact count is immediate."""
        from arrangement.hyperplanes.counting.approximate import listed_sampler

        return listed_sampler(self._central) if self._central.rank > 2 else None

    def verify(
        self, count: Count | None = None, *, second_run: bool = True, **options: Any
    ) -> tuple[Check, ...]:
        """Check a count in ways that do not share its reasoning."""
        from arrangement.hyperplanes.counting import verification

        if not isinstance(count, Count | None):
            raise InputError(f"verify takes a result of count, not {shorten(count, spell=repr)}")
        count = self.count(**options) if count is None else count
        central = self._central
        how = Options.of(**{key: x for key, x in options.items() if key != "weak"})
        checks = list(verification.identities(count))
        if central.m:
            checks.append(verification.first_whitney_numbers(central, count))
            checks += verification.congruences(central, count, how)
        if central.rank > 2:
            checks.append(verification.sampling(self.approximate_count(jobs=how.jobs), count))
        if second_run:
            checks.append(verification.second_run(central, count, how))
        return tuple(checks)

    def _core(self, faces: bool) -> Central | None:
        return reductions.core_of(self._central, faces)
