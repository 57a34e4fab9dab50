from .decisions import rules
from .decisions.axioms import AxiomReport, Violation, check_axioms
from .decisions.elicitation import Elicitation, elicit
from .decisions.history import History
from .decisions.observed.choices import Choices, simulate
from .decisions.observed.inference import Inference, infer
from .decisions.ranking import Ranking
from .decisions.recovery import Recovery, recover
from .errors import (
    ArrangementError,
    InputError,
    LimitError,
    StorageError,
    UndecidableError,
    VerificationError,
)
from .exact.polynomials import Factorisation, Polynomial
from .exact.square_root import SquareRoot
from .hyperplanes.arrangement import Arrangement
from .hyperplanes.counting.result import ApproximateCount, Check, Count, Estimate, OrbitCount
from .hyperplanes.faces import Face
from .hyperplanes.families import family, graphic
from .hyperplanes.hyperplane import Hyperplane
from .orders.enumeration.multiset_arrangement import (
    MultisetArrangement,
    MultisetCount,
    merge_slices,
)
from .orders.enumeration.region import Region
from .orders.model.comparison import Comparison
from .orders.model.multiset import Multiset, multisets
from .orders.model.order import Order
from .orders.model.utility import Utility, induced_order
from .orders.polytopes.nest import NestedSequence, nest
from .orders.polytopes.separation import Separation, separate
from .orders.polytopes.shrinkage import ShrinkageStudy, shrinkage
from .orders.polytopes.utility_polytope import UtilityPolytope, utility_polytope
from .orders.representability.certificates import Certificate
from .orders.representability.check import Verdict, check, order_polytope
from .orders.representability.consistent import ConsistentOrder, consistent_orders
from .orders.representability.consistent_count import ConsistentCount, count_consistent_orders
from .polyhedra.polytope import Polytope
from .rows import to_rows

__version__: str

__all__ = [
    "ApproximateCount",
    "Arrangement",
    "ArrangementError",
    "AxiomReport",
    "Certificate",
    "Check",
    "Choices",
    "Comparison",
    "ConsistentCount",
    "ConsistentOrder",
    "Count",
    "Elicitation",
    "Estimate",
    "Face",
    "Factorisation",
    "History",
    "Hyperplane",
    "Inference",
    "InputError",
    "LimitError",
    "Multiset",
    "MultisetArrangement",
    "MultisetCount",
    "NestedSequence",
    "OrbitCount",
    "Order",
    "Polynomial",
    "Polytope",
    "Ranking",
    "Recovery",
    "Region",
    "Separation",
    "ShrinkageStudy",
    "SquareRoot",
    "StorageError",
    "UndecidableError",
    "Utility",
    "UtilityPolytope",
    "Verdict",
    "VerificationError",
    "Violation",
    "check",
    "check_axioms",
    "consistent_orders",
    "count_consistent_orders",
    "elicit",
    "family",
    "graphic",
    "induced_order",
    "infer",
    "merge_slices",
    "multisets",
    "nest",
    "order_polytope",
    "recover",
    "rules",
    "separate",
    "shrinkage",
    "simulate",
    "to_rows",
    "utility_polytope",
]
