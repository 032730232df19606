"""OpenVINO, imported so that it sends no usage report. Nothing else may import it."""

import sys

# The report is sent by the model converter, which `import openvino` loads if it can.
sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402
import openvino.opset13 as op  # noqa: E402
from openvino._offline_transformations import paged_attention_transformation  # noqa: E402

__all__ = ["op", "ov", "paged_attention_transformation"]
