"""Why has the lexicographic order no global utility?

Its limit, e_1, is a corner of every U_t and inside none.
"""

import viz
from arrangement import nest

ax = viz.nested(nest("lex", up_to=12, n=4), dates=[1, 2, 3, 5, 12])
viz.save(ax, "lexicographic.png")
