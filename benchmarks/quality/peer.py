"""LangChain's `LLMGraphTransformer`, on the same server. It is no dependency of the project."""

import os
import time
from collections.abc import Sequence

from benchmarks.quality.bench import Bench, Labels, Row, Spent, read_rows, write_rows
from intel.models.chat import Cost

REPLY_TOKENS = 600
# It is made to extract what a text says, so it must be told to go beyond that.
INSTRUCTIONS = (
    "The text ends with a question. Answer it from your own knowledge: add at least 15 events "
    "that the text does not state, each under eight words, and link each cause to its effect."
)


def transform_all(bench: Bench, cases: Sequence[Row]) -> Labels:
    """Its replies do not pass through the cache, so its labels are what is kept."""
    path = bench.folder / "langchain.jsonl"
    rows = read_rows(path) if path.exists() else []
    with bench.spending("langchain") as spent:
        for case in cases[len(rows) :]:
            rows.append({"id": case["id"], "labels": _transform(case, spent)})
            write_rows(path, rows)
    return {row["id"]: row["labels"] for row in rows}


def _transform(case: Row, spent: Spent) -> list[str]:
    from langchain_core.callbacks import get_usage_metadata_callback
    from langchain_core.documents import Document
    from langchain_experimental.graph_transformers import LLMGraphTransformer
    from langchain_openai import ChatOpenAI

    model = ChatOpenAI(
        model=os.environ["INTEL_MODEL"],
        base_url=os.environ["INTEL_BASE_URL"],
        api_key=os.environ.get("INTEL_API_KEY", "none"),
        temperature=0.3,
        max_tokens=REPLY_TOKENS,
    )
    transformer = LLMGraphTransformer(
        model,
        allowed_nodes=["Event"],
        allowed_relationships=["CAUSES"],
        strict_mode=False,
        ignore_tool_usage=True,
        additional_instructions=INSTRUCTIONS,
    )
    started = time.monotonic()
    with get_usage_metadata_callback() as usage:
        graph = transformer.process_response(Document(f"{case['scene']} {case['goal']}"))
    ends = (str(end.id) for edge in graph.relationships for end in (edge.source, edge.target))
    stated = case["scene"].casefold()
    labels = [label for label in dict.fromkeys(ends) if label.casefold() not in stated]
    tokens = sum(
        used["total_tokens"] - used["input_token_details"].get("cache_read", 0)
        for used in usage.usage_metadata.values()
    )
    spent.add(Cost(asked=1, reply_tokens=tokens), time.monotonic() - started)
    return labels
