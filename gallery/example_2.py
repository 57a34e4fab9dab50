"""Which orders on P_2[3] have a utility?

All twelve regions are labelled with their orders. The lexicographic one is shaded, and its U_2 is
marked on the edge. This is Example 2 of Agastya and Slinko.
"""

import viz
from arrangement import MultisetArrangement

ax = viz.simplex(MultisetArrangement(t=2, n=3), shade="lex")
viz.save(ax, "example_2.png")
