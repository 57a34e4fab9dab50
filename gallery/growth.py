"""How fast does the number of orders grow?

The regions of A(t,n), for three to five prizes.
"""

import viz
from arrangement import MultisetArrangement

ax = viz.growth(MultisetArrangement(t, n).count() for n in (3, 4, 5) for t in range(1, 6))
viz.save(ax, "growth.png")
