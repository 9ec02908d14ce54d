"""Check tabletop horror scenarios, and publish them.

These names, and those of `gravepress.system`, are the public API. Every other module is internal.
"""

from gravepress.api import BuildResult, CheckResult, build, check
from gravepress.core.problems import Diagnostic, UsageError
from gravepress.publish.manifest import BuiltFile

__all__ = ["BuildResult", "BuiltFile", "CheckResult", "Diagnostic", "UsageError", "build", "check"]
