"""What changed between two graphs, and which change moved which conclusion."""

from intel.reports.diff.compare import diff_graphs
from intel.reports.diff.model import Change, Diff, Move
from intel.reports.diff.render import diff_lines, diff_markdown, move_lines

__all__ = ["Change", "Diff", "Move", "diff_graphs", "diff_lines", "diff_markdown", "move_lines"]
