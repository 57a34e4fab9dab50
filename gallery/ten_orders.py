"""Which sorted orders on P_2[4] have a utility?

There are ten. The lexicographic one is shaded.
"""

import viz
from arrangement import MultisetArrangement

ax = viz.chamber(MultisetArrangement(t=2, n=4), shade="lex")
viz.save(ax, "ten_orders.png")
