"""How old are the cells?

A facet of A(4,4), coloured by the date at which each cell took its shape, in a colour map of
your choice.
"""

import matplotlib

import viz
from arrangement import MultisetArrangement

with matplotlib.rc_context({"image.cmap": "Blues_r"}):
    ax = viz.facet(MultisetArrangement(t=4, n=4), colour="date")
viz.save(ax, "births.png")
