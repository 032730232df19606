"""Running a call of the library for a tool: off the event loop, confined, and cancellable."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import anyio.from_thread
import anyio.lowlevel
import anyio.to_thread
import msgspec
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent

from intel.errors import IntelError
from intel.files.confinement import confined_to
from intel.labels.words import shortened
from intel.progress import Listener, Progress
from intel.reports.briefs import MOST_BYTES, Brief
from intel.text import without_controls

ToolContext = Context[Any, Any]

_STEP = 0.001
"""Progress has to rise with every message, and only questions are counted."""


class CancelledError(Exception):
    pass


async def answered(context: ToolContext, work: Callable[[Listener], Brief]) -> CallToolResult:
    ended, loop, reached = threading.Event(), anyio.lowlevel.current_token(), 0.0

    def listen(event: Progress) -> None:
        nonlocal reached
        if ended.is_set():
            raise CancelledError
        done, total = (event.done, event.total) if event.kind == "question" else (0, None)
        reached = max(reached + _STEP, done)
        anyio.from_thread.run(context.report_progress, reached, total, event.text, token=loop)

    try:
        brief = await anyio.to_thread.run_sync(
            partial(_confined, work, listen), abandon_on_cancel=True
        )
    except (IntelError, OSError) as error:
        raise ToolError(shortened(without_controls(str(error)), MOST_BYTES // 4)) from error
    finally:
        ended.set()
    text = TextContent(type="text", text=msgspec.json.encode(brief).decode())
    return CallToolResult(content=[text], structured_content=msgspec.to_builtins(brief))


def _confined(work: Callable[[Listener], Brief], listener: Listener) -> Brief:
    with confined_to(Path.cwd()):
        return work(listener)
