"""The guard's rules, one module a family.

A family has `RULES`, of which those with patterns apply by themselves, and may have `HANDLERS`: functions by program
name, for calls that take more than a pattern to judge. `families.py` finds both, and lets dry runs pass, except
for the programs that a family lists in `WITHOUT_DRY_RUN`.
"""

FAMILIES = (
    *("cloud", "containers", "deletion", "history", "limits", "mcp_tools", "network", "running_tests", "searches"),
    *("secrets", "sql", "stores", "system", "version_control", "wiring"),
)
