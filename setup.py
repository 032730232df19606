"""The dependencies. They are not in pyproject.toml, since no marker can tell musl from glibc."""

from packaging.tags import platform_tags
from setuptools import setup

EVERYWHERE = [
    "defusedxml>=0.7",  # openpyxl uses it if it is there
    "filelock>=3.16",
    "gguf>=0.19",
    "httpx2>=2.18",
    "huggingface-hub>=2.9",
    "jinja2>=3.1",
    "jsonschema>=4.26",
    "markdown-it-py>=3",
    "msgspec>=0.23",
    "numpy>=2",
    "openai>=3.79",
    "openpyxl>=3.1",
    "orjson>=3.11",
    "platformdirs>=4",
    "pyyaml>=6.0.2",
    "rich>=15",
    "safetensors>=0.8",
    "snowballstemmer>=3",
    "tokenizers>=1",
    "typer>=0.37",
    "xlsxwriter>=3.2",
]

# Windows on Arm is "ARM64", and so is left out.
COMMON = "platform_machine in 'x86_64 AMD64 aarch64 arm64'"
X86_64 = "platform_machine in 'x86_64 AMD64' and sys_platform != 'darwin'"
WHERE_WHEELS_EXIST = [
    f"ml-dtypes>=0.5; {COMMON}",
    # Held to one version: we rely on where it sends its usage report, and on a private function.
    f"openvino~=2026.5.1; {X86_64}",
    f"pygraphviz>=2; {COMMON}",
    f"xllamacpp>=2026.10; {COMMON}",
]


def requirements(platforms: list[str]) -> list[str]:
    is_musl = any(platform.startswith("musllinux") for platform in platforms)
    return EVERYWHERE if is_musl else EVERYWHERE + WHERE_WHEELS_EXIST


if __name__ == "__main__":
    setup(install_requires=requirements(list(platform_tags())))
