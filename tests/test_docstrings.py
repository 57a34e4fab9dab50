"""Every public name has a NumPy-style docstring, with an example."""

import inspect
from functools import cached_property

import pytest
from numpydoc.docscrape import NumpyDocString, get_doc_object
from numpydoc.validate import validate

import arrangement
import viz
from arrangement.decisions.observed.revelations import Narrowing, Revelation
from arrangement.decisions.questions import Witness
from arrangement.hyperplanes.counting.result import Estimate
from arrangement.orders.model.comparison import WeakComparison
from arrangement.orders.polytopes.nest import Step, Summary
from arrangement.orders.polytopes.shrinkage import Exponent

# Classes that users are handed, but do not import.
RESULTS = (Estimate, Exponent, Narrowing, Revelation, Step, Summary, WeakComparison, Witness)

MATTERS_OF_TASTE = {
    "ES01",  # an extended summary
    "SA01",  # a See Also section
}


def members(cls):
    """Yield the public methods and properties that a class has from this package."""
    owners = [base for base in cls.__mro__ if base.__module__.startswith(("arrangement.", "viz."))]
    for name in {name for owner in owners for name in vars(owner) if not name.startswith("_")}:
        versions = [
            (f"{owner.__name__}.{name}", getattr(owner, name))
            for owner in owners
            if isinstance(vars(owner).get(name), property | cached_property)
            or inspect.isroutine(vars(owner).get(name))
        ]
        # An override without a docstring inherits one.
        for label, member in ([v for v in versions if v[1].__doc__] or versions)[:1]:
            yield label, getattr(member, "__func__", member)  # a bound method's Returns is skipped


def public():
    found = {cls.__name__: cls for cls in RESULTS}
    for prefix, module in {"": arrangement, "rules.": arrangement.rules, "viz.": viz}.items():
        named = {prefix + name: getattr(module, name) for name in module.__all__}
        found |= {name: thing for name, thing in named.items() if callable(thing)}
    for cls in list(filter(inspect.isclass, found.values())):
        found.update(members(cls))
    return found


def arguments_are_attributes(cls):
    """Tell whether a class lists its arguments with their types, as attributes if not otherwise."""
    sections = NumpyDocString(inspect.getdoc(cls))
    entries = [x for x in sections["Parameters"] + sections["Attributes"] if x.type and x.desc]
    listed = {name for entry in entries for name in entry.name.split(", ")}
    return all(name in listed or name[0] == "_" for name in inspect.signature(cls).parameters)


PUBLIC = public()


@pytest.mark.parametrize("name", sorted(PUBLIC))
def test_docstring(name):
    thing = PUBLIC[name]
    errors = dict(validate(get_doc_object(thing))["errors"])
    if inspect.isclass(thing):
        if issubclass(thing, Exception):
            errors.pop("EX01", None)  # an Examples section
        elif arguments_are_attributes(thing):
            errors.pop("PR01", None)  # a result has Attributes in place of Parameters
    assert {code: text for code, text in errors.items() if code not in MATTERS_OF_TASTE} == {}
