from .explorer import explore
from .export.save import save
from .notebook import load_ipython_extension, unload_ipython_extension
from .style import PAPER
from .views.animation import animation
from .views.chamber import chamber
from .views.facet import facet
from .views.growth import growth
from .views.inference import inference
from .views.ladder import ladder
from .views.lines import lines
from .views.nested import nested
from .views.net import net
from .views.polytope import polytope
from .views.shrinkage import shrinkage
from .views.simplex import simplex
from .views.tetrahedron import tetrahedron
from .views.zooms import zooms

__all__ = [
    "PAPER",
    "animation",
    "chamber",
    "explore",
    "facet",
    "growth",
    "inference",
    "ladder",
    "lines",
    "load_ipython_extension",
    "nested",
    "net",
    "polytope",
    "save",
    "shrinkage",
    "simplex",
    "tetrahedron",
    "unload_ipython_extension",
    "zooms",
]
