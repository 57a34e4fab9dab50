"""Where do the orders with ties lie?

The utility (2, 1, 0) ties 13 with 2^2, so its face is a ray and its U_3 is a point.
"""

import viz
from arrangement import MultisetArrangement

ax = viz.simplex(MultisetArrangement(t=3, n=3), shade=["2,1,0", "0,1,5"], labels="numbers")
viz.save(ax, "ties.png")
