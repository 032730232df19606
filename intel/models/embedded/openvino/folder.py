"""The model in OpenVINO's own form, made once from the GGUF and kept beside it."""

import os
import shutil
from pathlib import Path

import gguf

from intel.models.embedded.install import installing, require_space
from intel.models.embedded.openvino.engine import NETWORK
from intel.models.embedded.openvino.library import ov
from intel.models.embedded.openvino.linear import Kernel, fastest_kernel
from intel.models.embedded.openvino.network import Network
from intel.models.embedded.openvino.vocabulary import save_vocabulary
from intel.models.embedded.weights import Report

_VERSION = 1
"""Raise it when what is saved changes."""
_GROWTH = 1.8
"""Its size over the GGUF's."""


def prepared(weights: Path, report: Report) -> Path:
    kernel = fastest_kernel()
    folder = folder_for(weights, kernel)
    if not folder.exists():
        with installing(weights, report):
            if not folder.exists():  # another run may have made it meanwhile
                save(weights, kernel, folder, report)
    return folder


def folder_for(weights: Path, kernel: Kernel) -> Path:
    return weights.with_name(f"openvino-{_VERSION}-{kernel}")


def save(weights: Path, kernel: Kernel, folder: Path, report: Report) -> None:
    """The folder appears under its name only once it is whole."""
    scratch = folder.with_name("openvino-partial")
    shutil.rmtree(scratch, ignore_errors=True)
    require_space(folder.parent, _GROWTH * weights.stat().st_size)
    scratch.mkdir()
    file = gguf.GGUFReader(weights)
    save_vocabulary(file, scratch)
    network = Network(file, kernel).build(
        lambda *done: report("Preparing the model for this processor", *done)
    )
    ov.save_model(network, scratch / NETWORK, compress_to_fp16=False)
    for path in scratch.iterdir():
        with path.open("r+b") as written:
            os.fsync(written.fileno())
    scratch.rename(folder)
