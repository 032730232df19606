"""The embedded model, beside the first release. docs/benchmarks.md gives the method.

    python -m benchmarks.embedded [parse] [wave] [batch] [--every N]

Exits 1 if a figure misses its target. The variables INTEL_MODEL and INTEL_RUNTIME apply.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import gguf
import psutil
import yaml

from benchmarks.caches import own_cache
from intel.alphabet.load import find_alphabet, load_alphabet
from intel.graph.scene import DEFAULT_ALPHABET
from intel.interrogation.asking.prompts import Prompt
from intel.models.chat import Message, Request
from intel.models.embedded.openvino.memory import shared_length
from intel.models.embedded.openvino.vocabulary import Vocabulary, save_vocabulary
from intel.models.embedded.weights import DEFAULT_MODEL, locate
from intel.models.options import ModelOptions
from intel.models.provider import Provider

RELEASE = "07ab91b"
ROOT = Path(__file__).parent.parent
REFERENCE = ROOT / "samples" / "air-conditioner.yaml"
SCENE_FILES = [ROOT / "benchmarks" / name for name in ("quality/scenes.yaml", "more_scenes.yaml")]
BOILER = "A gas boiler heats a school. It stands in the basement, and is serviced every autumn."
PARTS = [
    *("burner", "flue", "pump", "relief valve", "expansion tank", "thermostat"),
    *("gas valve", "heat exchanger", "igniter", "fan", "condensate trap", "pressure gauge"),
]
GIGABYTE = 1e9


@dataclass
class Run:
    seconds: float = 0
    first_reply: float = 0
    resident: int = 0
    private: int = 0
    """Without the pages of files, which the system can take back."""
    tokens: int = 0


@cache
def release() -> dict[str, str]:
    """The variables under which `python -m intel` is the first release."""
    installed = ROOT / "build" / RELEASE
    if not installed.exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
        subprocess.run([*pip, installed, f"git+{ROOT.as_uri()}@{RELEASE}"], check=True)
    return {"PYTHONPATH": str(installed)}


def timed_parse(scenes: Path, variables: dict[str, str]) -> Run:
    """A whole `intel parse`, with the model on disk and no reply in the cache."""
    with tempfile.TemporaryDirectory() as folder:
        replies = own_cache(Path(folder)) / "replies"
        command = [sys.executable, "-m", "intel", "parse", scenes, "-o", "out/", "--format", "json"]
        log, run, started = Path(folder, "log"), Run(), time.perf_counter()
        with log.open("wb") as output:
            env = os.environ | variables | {"INTEL_CACHE_DIR": folder}
            process = psutil.Popen(command, cwd=folder, env=env, stdout=output)
        while process.poll() is None:
            if not run.first_reply and any(replies.glob("*/*.json")):
                run.first_reply = time.perf_counter() - started
            with suppress(psutil.Error):
                sizes = [one.memory_info() for one in (process, *process.children())]
                run.resident = max(run.resident, sum(size.rss for size in sizes))
                private = sum(size.rss - getattr(size, "shared", 0) for size in sizes)
                run.private = max(run.private, private)
            time.sleep(0.5 if run.first_reply else 0.1)
        run.seconds = time.perf_counter() - started
        if process.returncode > 1:
            sys.exit(process.returncode)
        cost = json.loads(log.read_bytes().splitlines()[-1])["cost"]
    run.tokens = cost["prompt_tokens"] - cost["reused_tokens"] + cost["reply_tokens"]
    return run


@cache
def released_reference() -> Run:
    return timed_parse(REFERENCE, release())


def parse(_: argparse.Namespace) -> list[bool]:
    old, new = released_reference(), timed_parse(REFERENCE, {})
    for name, run in ((RELEASE, old), ("now", new)):
        print(
            f"The reference, {name}: {run.seconds:.0f} s, {run.tokens:,} tokens, first reply at "
            f"{run.first_reply:.1f} s, {run.resident / GIGABYTE:.1f} GB resident, "
            f"{run.private / GIGABYTE:.1f} GB private"
        )
    share = new.seconds / old.seconds
    print(f"It takes {share:.0%} of the time (targets: 70%, first reply at 8 s, 3.5 GB)")
    return [share <= 0.7, new.first_reply <= 8, new.resident <= 3.5 * GIGABYTE]


def wave(_: argparse.Namespace) -> list[bool]:
    old = released_reference()
    manner = load_alphabet(find_alphabet(DEFAULT_ALPHABET, Path())).wording.lists
    prompts = [
        Prompt(operator="", manner=manner, context=f"Scene: {BOILER}\n", turns=[question])
        for question in (f"How can the {part} fail?" for part in PARTS)
    ]
    lists = [Request(one.messages(), 0.8, 4 * n, False, samples=4) for n, one in enumerate(prompts)]
    words = " ".join(message.content for message in lists[0].messages).split()
    texts = (" ".join(Random(seed).choices(words, k=200)) for seed in range(4))
    long_prompts = [Request((Message("system", text),), 0, 0, closed=True) for text in texts]
    prompt_rate, wave_rate = rates(long_prompts, lists)
    ratio, share = wave_rate / (old.tokens / old.seconds), wave_rate / prompt_rate
    print(
        f"A wave of 12 questions with 4 lists each: {wave_rate:.1f} tokens a second. That is "
        f"{ratio:.1f}x the {old.tokens / old.seconds:.1f} of {RELEASE}'s parse (target: 4x), and "
        f"{share:.0%} of the {prompt_rate:.1f} on prompts alone (target: 80%)"
    )
    return [ratio >= 4, share >= 0.8]


def rates(*waves: list[Request]) -> list[float]:
    """For each wave, the reply tokens and unshared prompt tokens a second, on a loaded model."""
    with tempfile.TemporaryDirectory() as folder:
        options = model_options(own_cache(Path(folder)))
        weights, _ = locate(options.model, options.cache)
        save_vocabulary(gguf.GGUFReader(weights), Path(folder))
        vocabulary, provider, found = Vocabulary(Path(folder)), warm(options), []
        for requests in waves:
            model, started = provider.model(), time.perf_counter()
            with ThreadPoolExecutor(provider.concurrency) as pool:
                list(pool.map(model.ask, requests))
            seconds = time.perf_counter() - started
            ordered = pairwise([[], *sorted(map(vocabulary.prompt, requests))])
            unshared = sum(len(one) - shared_length(before, one) for before, one in ordered)
            found.append((unshared + model.settle().reply_tokens) / seconds)
        provider.close()
    return found


def scene_rows() -> list[str]:
    written = [one for path in SCENE_FILES for one in yaml.safe_load(path.read_bytes())]
    return [json.dumps({key: one[key] for key in ("id", "scene", "goal")}) for one in written]


def batch(arguments: argparse.Namespace) -> list[bool]:
    rows = scene_rows()
    some = rows[arguments.every // 2 :: arguments.every]
    with tempfile.TemporaryDirectory() as folder:
        scenes = Path(folder, "scenes.jsonl")
        scenes.write_text("\n".join(rows), encoding="utf-8")
        new = timed_parse(scenes, {})
        print(
            f"A batch of {len(rows)} scenes: {new.seconds / len(rows):.1f} s a scene, "
            f"{new.tokens / new.seconds:.1f} tokens a second, "
            f"{new.private / GIGABYTE:.1f} GB private"
        )
        scenes.write_text("\n".join(some), encoding="utf-8")
        old = timed_parse(scenes, release())
    ratio = (new.tokens / new.seconds) / (old.tokens / old.seconds)
    print(
        f"{RELEASE}, on {len(some)} of them: {old.seconds / len(some):.1f} s a scene, and "
        f"{old.tokens / old.seconds:.1f} tokens a second. The ratio is {ratio:.1f}x (target: 4x)"
    )
    return [ratio >= 4]


def model_options(cache_dir: Path) -> ModelOptions:
    model = os.environ.get("INTEL_MODEL", DEFAULT_MODEL)
    return ModelOptions.of({"cache_dir": cache_dir, "model": model})


def warm(options: ModelOptions) -> Provider:
    provider = Provider(options)
    provider.model().ask(Request((Message("user", "Hello"),), 0, 0, closed=True))
    return provider


def main() -> None:
    parts = {part.__name__: part for part in (parse, wave, batch)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument(
        "--every", type=int, default=8, help="the release parses one scene of the batch in so many"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:  # no timing includes a download or a cold disk
        options = model_options(own_cache(Path(folder)))
        warm(options).close()
        locate(options.model, options.cache)[0].read_bytes()
    met = [target for name in arguments.parts for target in parts[name](arguments)]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
