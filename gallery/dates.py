"""When does each hyperplane appear?

The lines of A(6,3), coloured by date, for three named prizes.
"""

import viz
from arrangement import MultisetArrangement

ax = viz.simplex(
    MultisetArrangement(t=6, n=3), colour="date", names=["tea", "coffee", "cocoa"], ticks=True
)
viz.save(ax, "dates.png")
