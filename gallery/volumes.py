"""Which orders are the most likely?

The cells of the sorted chamber of A(6,4), coloured by their share of the facet.
"""

import viz
from arrangement import MultisetArrangement

ax = viz.chamber(MultisetArrangement(t=6, n=4), colour="volume")
viz.save(ax, "volumes.png")
