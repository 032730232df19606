"""How many plain contradictions are found, and how many are seen where there is none."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from benchmarks.quality.baselines import built_in
from benchmarks.quality.bench import Bench
from intel.graph.index import Index
from intel.graph.model import Node
from intel.interrogation.asking.examiner import Examiner
from intel.interrogation.evidence.contradictions import MOST_REQUESTS, Contradictions


def measure(bench: Bench) -> None:
    rows = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    kinds = {
        "contradictions": [(against, cause) for cause, against, _ in rows],
        "others": [(other, cause) for cause, _, other in rows],
    }
    alphabet = built_in()
    nodes = (Node(id=text, type=alphabet.roles.fact, label=text) for row in rows for text in row)
    index, model = Index(alphabet, nodes), bench.provider.model()
    with ThreadPoolExecutor(bench.provider.concurrency) as pool:
        for kind, pairs in kinds.items():
            examiner = Examiner(model, pool, lambda question: None, MOST_REQUESTS * len(pairs))
            found = Contradictions(index, examiner, alphabet.evidence.contradiction).among(pairs)
            firsts = list(examiner.questions.values())[: len(pairs)]
            alone = sum((one.score or 0) > 0.5 for one in firsts)
            print(f"{len(pairs)} {kind}: {len(found)} flagged; by the first question, {alone}")
