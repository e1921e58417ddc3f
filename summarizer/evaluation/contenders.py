"""The methods that can be compared: all of the table's, and the oracle."""

from collections.abc import Iterable, Mapping

from summarizer.errors import OptionError
from summarizer.evaluation.oracle import Oracle
from summarizer.methods import COMPARED_BY_DEFAULT, METHODS, method_from
from summarizer.methods.base import Method

Specs = Iterable[str | Method] | Mapping[str, str | Method] | str | None
Contenders = dict[str, Method]


def comparable() -> dict[str, type[Method]]:
    """Every method by its name."""
    return {**METHODS, Oracle.name: Oracle}


def contenders(methods: Specs) -> Contenders:
    """Methods under their specs as typed, so that two settings of one can be compared."""
    methods = [methods] if isinstance(methods, str | Method) else COMPARED_BY_DEFAULT if methods is None else methods
    if not isinstance(methods, Mapping):
        methods = {spec.signature if isinstance(spec, Method) else spec: spec for spec in methods}
    if not methods:
        raise OptionError("Name at least one method to compare.")
    return {key: method_from(comparable(), spec, {}) for key, spec in methods.items()}
