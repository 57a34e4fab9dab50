"""How does a facet split as t grows?

Each row is a Farey dissection. The intervals around (sqrt(2), 1, 0) are shaded.
"""

import viz
from arrangement import MultisetArrangement

ax = viz.ladder(MultisetArrangement(t=12, n=3), shade="sqrt(2),1,0")
viz.save(ax, "ladder.png")
