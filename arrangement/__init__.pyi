from .decisions import rules
from .decisions.axioms import AxiomReport, Violation, check_axioms
from .decisions.choices import Choices, simulate
from .decisions.elicitation import Elicitation, elicit
from .decisions.history import History
from .decisions.inference import Inference, infer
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
    "AxiomReport",
    "Certificate",
    "Choices",
    "Comparison",
    "ConsistentCount",
    "ConsistentOrder",
    "Count",
    "Elicitation",
    "Face",
    "History",
    "Inference",
    "InputError",
    "LimitError",
    "Multiset",
    "MultisetArrangement",
    "MultisetCount",
    "NestedSequence",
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
    "multisets",
    "nest",
    "order_polytope",
    "recover",
    "rules",
    "separate",
    "shrinkage",
    "simulate",
    "utility_polytope",
]
