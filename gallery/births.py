"""How old are the cells?

A facet of A(4,4), coloured by the date at which each cell took its shape.
"""

import viz
from arrangement import MultisetArrangement

ax = viz.facet(MultisetArrangement(t=4, n=4), colour="date")
viz.save(ax, "births.png")
