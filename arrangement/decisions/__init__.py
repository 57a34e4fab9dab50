"""Decision makers: histories, rules, the axioms, and the utilities behind observed choices."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach(__name__, submodules=["rules"])
