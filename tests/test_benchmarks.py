"""A fault in a benchmark's input shows here, and not in the middle of a long run."""

from pathlib import Path

from benchmarks.embedded import scene_rows


def test_the_timed_batch_can_be_parsed(intel):
    Path("scenes.jsonl").write_text("\n".join(scene_rows()), encoding="utf-8")
    planned = intel("parse", "scenes.jsonl", "-o", "out/", "--dry-run")
    assert planned.code == 0, planned.err
