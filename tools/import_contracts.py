"""The contracts for import-linter that its own kinds cannot express. pyproject.toml applies them."""

import sys
from graphlib import CycleError, TopologicalSorter
from typing import cast

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


def _modules_outside(graph: ImportGraph, packages: object) -> set[str]:
    prefixes = tuple(f"{package}." for package in cast(set[str], packages))
    return {module for module in graph.modules if not f"{module}.".startswith(prefixes)}


class NoCircles(Contract):
    """No chain of imports leads from a module back to itself.

    Imports inside functions and under `TYPE_CHECKING` count too.
    """

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        modules = sorted(graph.modules)
        imports = {module: sorted(graph.find_modules_directly_imported_by(module)) for module in modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1][::-1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(" imports ".join(check.metadata["circle"]))


class StandardLibraryOnly(Contract):
    """Outside the `exempt` packages, only the standard library and `also_allowed` may be imported."""

    exempt = fields.SetField(subfield=fields.StringField())
    also_allowed = fields.SetField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        allowed = {"game", *sys.stdlib_module_names, *cast(set[str], self.also_allowed)}
        breaches = sorted(
            f"{module} imports {imported}"
            for module in _modules_outside(graph, self.exempt)
            for imported in graph.find_modules_directly_imported_by(module)
            if imported.partition(".")[0] not in allowed
        )
        return ContractCheck(kept=not breaches, metadata={"breaches": breaches})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for breach in check.metadata["breaches"]:
            output.print_error(breach)
