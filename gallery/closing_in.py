"""How do the cells close in on a utility?

Each step zooms from one U_t to the next. The star is the limit.
"""

import viz
from arrangement import nest

viz.animation(nest("pi,sqrt(2),1,0", up_to=20), "closing_in.gif", dates=[1, 2, 3, 6, 10, 20])
