"""The largest inputs accepted. Anything larger is refused at once; docs/limits.md explains each."""

from arrangement.errors import LimitError, shorten

# Numbers as typed.
DIGITS = 4000
EXPRESSION_LENGTH = 10_000
EXPRESSION_DEPTH = 30
EXPRESSION_TERMS = 200
FACTORED_DIGITS = 300
ROOT_DEPTH = 8
ROOT_DEGREE = 1000
SIGN_BITS = 2**18

# Orders and utility polytopes.
DATE = 10**1000
PRIZES = 100
MULTISETS = 1_000_000
MULTISET_ENTRIES = 20_000_000
POLYTOPE_PRIZES = 12
LATTICE_PRIZES = 8
SAMPLES = 100_000

# Consistent orders, decision rules and observed choices.
CHAINING_EFFORT = 10_000_000
PART_VERTICES = 1200
CONSISTENT_MULTISETS = 500
ACTIONS = 100
HISTORIES = 1_000_000
HISTORY_ENTRIES = 100_000_000
RECOVERED_MULTISETS = 100_000
ELICITED_DATE = 1_000_000
INFERRED_PRIZES = 10

# Arrangements.
HYPERPLANES = 5_000_000
NORMAL_ENTRIES = 50_000_000
DIMENSION = 63
CONJUGACY_CLASSES = 100_000
LISTED_GROUP = 3_000_000
FRAME = 2000
SLICES = 100_000
SAMPLED_CHAINS = 10**10
ROUNDED_MINORS = 500_000
AMBIENT_DIMENSION = 100
CUBE_DIMENSION = 16
LISTED_RANK = 20
LISTED_PRIZES = 20
TOTIENT_DATE = 10**10
TABLE_ROWS = 100_000
FILE_BYTES = 1_000_000_000
FILE_DIGITS = 100_000
JOBS = 1024
LEAST_MEMORY = 10**6

# Figures.
LADDER_DATE = 1000
MOSAIC_DATES = {"chamber": 16, "facet": 12, "net": 9, "tetrahedron": 9}
EXPLORER_DATES = {3: 300, 4: 12}  # past these a page would take a browser many seconds to open
DRAWN_LINES = 10_000
NUMBERED_LINES = 40
DRAWN_DATES = 24
TIKZ_INCHES = 200  # TeX's largest dimension is 226 inches


def require(value: int, limit: int, what: str) -> None:
    """Raise `LimitError` if `value`, which measures `what`, is above `limit`."""
    if value > limit:
        spelled = [f"{x:,}" if x < 10**15 else shorten(x, 15) for x in (value, limit)]
        raise LimitError(f"{what} is {spelled[0]}; the limit is {spelled[1]}")
