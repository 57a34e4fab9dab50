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
    """The methods that count. Those that take the options of `count` share its result."""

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
        """Count the regions exactly, without listing them.

        The result is kept, so the other methods that count do not repeat the work.

        Parameters
        ----------
        weak : bool, default False
            Whether to count the faces of every dimension too: for A(t,n), the weak orders.
        jobs : int, optional
            The number of threads; all cores by default.
        memory : int or str, optional
            The budget for flats, in bytes or such as "500MB". Past it they are sharded to disk.
            By default it is 3GB, or half of the machine's memory if that is less.
        checkpoint : str or path-like, optional
            A folder in which the run saves its state, and from which it resumes.
        scheduler : distributed.Client or str, optional
            A Dask client, or the address of a scheduler, which runs slices of the count as tasks.

        Returns
        -------
        Count
            The Whitney numbers and all that follows from them. For A(t,n), a `MultisetCount`.

        References
        ----------
        .. [1] T. Zaslavsky, "Facing up to arrangements: face-count formulas for partitions of
           space by hyperplanes", Memoirs of the AMS 154, 1975.
        .. [2] L. Weisner, "Abstract theory of inversion of finite series", Transactions of the
           AMS 38, 1935.

        Examples
        --------
        >>> count = family("braid", 4).count(weak=True)
        >>> count.regions, count.faces, count.whitney
        (24, 75, (1, 6, 11, 6))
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
        """Count the regions that are bounded, apart from lines that every hyperplane contains.

        Parameters
        ----------
        **options
            Those of `count`.

        Returns
        -------
        int
            It is |chi(1)|, by Zaslavsky's theorem.

        References
        ----------
        .. [1] T. Zaslavsky, "Facing up to arrangements: face-count formulas for partitions of
           space by hyperplanes", Memoirs of the AMS 154, 1975.

        Examples
        --------
        >>> Arrangement([[1], [1], [1]], offsets=[0, 1, 2]).count_bounded_regions()
        2
        """
        return self.count(**options).bounded_regions

    def count_faces(self, **options: Any) -> int:
        """Count the faces of every dimension, the regions among them.

        Parameters
        ----------
        **options
            Those of `count`, except `weak`.

        Returns
        -------
        int
            The sum of the f-vector.

        Examples
        --------
        >>> family("braid", 3).count_faces()
        13
        """
        return sum(self.f_vector(**options))

    def f_vector(self, **options: Any) -> tuple[int, ...]:
        """Return the numbers of faces of dimension 0, 1, ..., up to that of the space.

        Parameters
        ----------
        **options
            Those of `count`, except `weak`.

        Returns
        -------
        tuple of int
            The last is the number of regions.

        Examples
        --------
        >>> family("braid", 3).f_vector()
        (0, 1, 6, 6)
        """
        return self.count(weak=True, **options).f_vector or ()

    def whitney_numbers(self, **options: Any) -> tuple[int, ...]:
        """Return the unsigned Whitney numbers of the first kind, from rank 0.

        Parameters
        ----------
        **options
            Those of `count`.

        Returns
        -------
        tuple of int
            For each k up to the rank, the sum of |mu(X)| over the flats X of rank k.

        Examples
        --------
        >>> family("braid", 4).whitney_numbers()
        (1, 6, 11, 6)
        """
        return self.count(**options).whitney

    def characteristic_polynomial(self, **options: Any) -> Polynomial:
        """Return the sum of mu(X) q^(dim X) over the flats.

        Parameters
        ----------
        **options
            Those of `count`.

        Returns
        -------
        Polynomial
            The polynomial chi(q), whose degree is the dimension of the space.

        References
        ----------
        .. [1] P. Orlik and H. Terao, "Arrangements of Hyperplanes", Springer, 1992.

        Examples
        --------
        >>> chi = family("braid", 3).characteristic_polynomial()
        >>> chi, abs(chi(-1))
        (q^3 - 3q^2 + 2q, 6)
        """
        return self.count(**options).characteristic_polynomial

    def poincare_polynomial(self, **options: Any) -> Polynomial:
        """Return the sum of |mu(X)| q^(rank X) over the flats.

        Parameters
        ----------
        **options
            Those of `count`.

        Returns
        -------
        Polynomial
            Its coefficients are the Whitney numbers, and its value at 1 counts the regions.

        References
        ----------
        .. [1] P. Orlik and H. Terao, "Arrangements of Hyperplanes", Springer, 1992.

        Examples
        --------
        >>> family("braid", 3).poincare_polynomial()
        2q^2 + 3q + 1
        """
        return self.count(**options).poincare_polynomial

    def estimate(self, *, weak: bool = False, samples: int = 500, seed: int = 0) -> Estimate:
        """Estimate by sampling what `count` would cost on this machine. It is not exact.

        Parameters
        ----------
        weak : bool, default False
            Whether the count is to have the faces too.
        samples : int, default 500
            The size of the sample of flats at each rank; at least 10.
        seed : int, default 0
            It fixes the sample. The times are measured, so they still vary.

        Returns
        -------
        Estimate
            The time, memory and disk. They are all zero if the count needs no sweep of the flats.

        See Also
        --------
        approximate_count : An estimate of the answer itself.

        Examples
        --------
        >>> MultisetArrangement(2, 5).estimate(samples=10).core_hours < 0.01
        True
        """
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
        """Count one of several slices, which share nothing and can run on any machines.

        Parameters
        ----------
        number : int
            Which slice, from 1 to `total`.
        total : int
            The number of slices.
        weak : bool, default False
            Whether to count the faces too. It must be the same for every slice.
        jobs : int, optional
            The number of threads; all cores by default.
        memory : int or str, optional
            The budget for flats, as in `count`.
        checkpoint : str or path-like, optional
            A folder in which this slice saves its state, and from which it resumes.

        Returns
        -------
        str
            One line of JSON, with a checksum, for `merge_slices`.

        Examples
        --------
        >>> import json
        >>> line = json.loads(MultisetArrangement(2, 4).count_slice(1, 3))
        >>> line["slice"], line["of"]
        (1, 3)
        """
        slice, options = Slice.of(number, total), Options.of(jobs, memory, checkpoint)
        reduction = self._reduction(bool(weak), options)
        return slices.slice_line(reduction, slice, *self._identity(bool(weak)))

    def _identity(self, faces: bool) -> tuple[str, list[int] | None]:
        """Return what tells the slices of this count from any others: a digest, and (t, n)."""
        return self._central.identity(faces), None

    def merge_slices(self, lines: PathLike | Iterable[str], **options: Any) -> Count:
        """Add up the slices of this arrangement's count, and keep the result as its count.

        Parameters
        ----------
        lines : str, path-like or iterable of str
            The lines from `count_slice`, in any order; or the name of a file that has them all.
        **options
            Those of `count`, except `weak`. Only the faces of A(t,n) need more counting.

        Returns
        -------
        Count
            What `count` would return.

        Raises
        ------
        InputError
            If a slice is missing, repeated, damaged, or of another count.

        Examples
        --------
        >>> A = MultisetArrangement(2, 4)
        >>> A.merge_slices([A.count_slice(i, 2) for i in (1, 2)]).regions
        240
        """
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
        """Count the regions up to symmetry, by Burnside's lemma.

        The group is exactly the one generated by the symmetries stated here, or else by those
        stated to `Arrangement`. With none stated, it is S_n for A(t,n); for any other arrangement
        it is the group of affine maps that is found, which may not have every symmetry.

        Parameters
        ----------
        symmetries : sequence of signed permutations or matrices, optional
            Generators, as `Arrangement` takes them.
        permutations : sequence of sequences of int, optional
            Generators, as permutations of the rows from 0. Such a list does not fix a map's sign,
            so the maps that move no hyperplane, such as x -> -x if central, join the group.
        **options
            Those of `count`.

        Returns
        -------
        OrbitCount
            The number of orbits, the order of the group, and which group it is.

        References
        ----------
        .. [1] W. Burnside, "Theory of Groups of Finite Order", Cambridge, 1897.

        Examples
        --------
        >>> axes = Arrangement([[1, 0], [0, 1]])
        >>> axes.count_orbits(symmetries=[[2, 1]])
        OrbitCount(region_orbits=3, symmetry_order=2, group='stated')
        >>> axes.count_orbits()
        OrbitCount(region_orbits=1, symmetry_order=8, group='found')
        """
        from arrangement.hyperplanes.counting.burnside import Action

        central, how = self._central, Options.of(**options)
        given = symmetries is not None or permutations is not None
        maps = self._stated(symmetries, permutations) if given else central.stated
        is_stated = given or bool(maps)
        group = "stated" if is_stated else "found"
        if not central.m:
            return OrbitCount(1, 1, group)
        action = Action.stated(central, maps) if is_stated else Action.found(central)
        orbits = action.orbits(lambda: self.count(**options).regions, how)
        return OrbitCount(orbits, action.group.order, group)

    @abstractmethod
    def _stated(self, symmetries: Any, permutations: Any) -> tuple[RowMap, ...]: ...

    def approximate_count(
        self, *, samples: int | None = None, seed: int = 0, jobs: int | None = None
    ) -> ApproximateCount:
        """Estimate the number of regions by sampling, with a 95% interval. It is not exact.

        Parameters
        ----------
        samples : int, optional
            The number of random chains of flats; at least 1,000. By default, enough for an interval
            of 0.5% each way, or as many as take about half a minute of one core.
        seed : int, default 0
            The same seed gives the same result, whatever `jobs` is.
        jobs : int, optional
            The number of threads; all cores by default.

        Returns
        -------
        ApproximateCount
            The logarithms to base 10 of the estimate and of the ends of its interval.

        References
        ----------
        .. [1] L. Weisner, "Abstract theory of inversion of finite series", Transactions of the
           AMS 38, 1935.

        Examples
        --------
        >>> round(family("braid", 5).approximate_count(samples=4000).log10_regions, 1)  # of 120
        2.1
        """
        from arrangement.hyperplanes.counting.approximate import LEAST_SAMPLES, sample_regions

        if samples is not None:
            samples = whole_number(samples, "samples", least=LEAST_SAMPLES)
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
        """Check a count in ways that do not share its reasoning.

        The checks are identities, the first Whitney numbers from their definition, congruences
        from symmetries, an estimate by sampling, and a second run.

        Parameters
        ----------
        count : Count, optional
            The result to check; by default, that of `count`.
        second_run : bool, default True
            Whether to count again with other primes and coordinates, which takes about as long.
        **options
            Those of `count`.

        Returns
        -------
        tuple of Check
            Those that apply. A failure is not raised: see the `passed` of each.

        Examples
        --------
        >>> all(check.passed for check in family("braid", 4).verify())
        True
        """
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
