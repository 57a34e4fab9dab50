"""How fast does U_t shrink?

For random utilities over four prizes, the diameter follows t^-3, far below the worst case 1/t.
"""

import viz
from arrangement import shrinkage

ax = viz.shrinkage(shrinkage(4, up_to=10**4, samples=40, jobs=1))
viz.save(ax, "shrinkage.png")
