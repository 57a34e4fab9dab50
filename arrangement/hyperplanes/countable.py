"""The half of `Arrangement` that counts."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from arrangement import limits
from arrangement.exact.polynomials import Polynomial
from arrangement.files import PathLike
from arrangement.hyperplanes.counting.reductions import Central
from arrangement.hyperplanes.counting.result import Count
from arrangement.hyperplanes.counting.runtime.options import Options
from arrangement.hyperplanes.essential import Essential
from arrangement.parsing.numbers import whole_number

if TYPE_CHECKING:
    from arrangement.hyperplanes.counting.estimate import Estimate


class Countable(ABC):
    """Each method but `estimate` takes the keyword options of `count`, and shares its result."""

    @abstractmethod
    def _count(self, faces: bool, options: Options) -> Count: ...

    @property
    @abstractmethod
    def _central(self) -> Central: ...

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
        made = vars(self).setdefault("_counts", {})
        for (with_faces, folder), count in made.items():
            # A checkpoint that this object has not filled is still written, or checked.
            if with_faces >= bool(weak) and options.checkpoint in (None, folder):
                return count if weak else count._without_faces()
        made[bool(weak), options.checkpoint] = count = self._count(bool(weak), options)
        return count

    def count_bounded_regions(self, **options: Any) -> int:
        """Count the regions that are bounded, apart from lines that every hyperplane contains."""
        return self.count(**options).bounded_regions

    def count_regions(self, **options: Any) -> int:
        return self.count(**options).regions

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

    def estimate(self, *, weak: bool = False, samples: int = 500, seed: int = 0) -> "Estimate":
        """Estimate by sampling what `count` would cost on this machine."""
        from arrangement.hyperplanes.counting.estimate import Estimate, estimate

        central, samples = self._central, whole_number(samples, "samples", least=10)
        limits.require(samples, limits.SAMPLES, "samples")
        if len(central.normals) <= 2 or (essential := Essential.of(central.normals)).rank <= 2:
            return Estimate((), 0.0, 0, 0)
        return estimate(central.problem(essential, weak), samples, whole_number(seed, "seed"))
