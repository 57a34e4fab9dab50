from .errors import (
    ArrangementError,
    InputError,
    LimitError,
    StorageError,
    UndecidableError,
    VerificationError,
)
from .exact.polynomials import Polynomial
from .exact.rationals import SquareRoot
from .hyperplanes.arrangement import Arrangement
from .hyperplanes.count import Count
from .hyperplanes.faces import Face
from .hyperplanes.families import family, graphic
from .orders.arrangement import MultisetArrangement, MultisetCount
from .orders.certificates import Certificate
from .orders.check import Verdict, check, order_polytope
from .orders.consistent import ConsistentOrder, consistent_orders
from .orders.consistent_count import ConsistentCount, count_consistent_orders
from .orders.multisets import Comparison, Multiset, multisets
from .orders.nest import NestedSequence, nest
from .orders.order import Order
from .orders.polytope import UtilityPolytope, utility_polytope
from .orders.regions import Region
from .orders.separation import Separation, separate
from .orders.shrinkage import ShrinkageStudy, shrinkage
from .orders.utility import Utility, induced_order
from .polyhedra.polytope import Polytope

__all__ = [
    "Arrangement",
    "ArrangementError",
    "Certificate",
    "Comparison",
    "ConsistentCount",
    "ConsistentOrder",
    "Count",
    "Face",
    "InputError",
    "LimitError",
    "Multiset",
    "MultisetArrangement",
    "MultisetCount",
    "NestedSequence",
    "Order",
    "Polynomial",
    "Polytope",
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
    "check",
    "consistent_orders",
    "count_consistent_orders",
    "family",
    "graphic",
    "induced_order",
    "multisets",
    "nest",
    "order_polytope",
    "separate",
    "shrinkage",
    "utility_polytope",
]
