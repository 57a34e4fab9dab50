"""What does U_t look like when it is 10^-30 wide?

As sharp as the whole facet: the geometry is exact.
"""

import viz
from arrangement import nest

ax = viz.zooms(nest("pi,sqrt(2),1,0", up_to=10**10))
viz.save(ax, "zooms.png")
