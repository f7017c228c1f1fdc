"""That the benchmark covers every scene and reports in its documented shape. No time is judged here."""

import json

from game import paths
from game.app import benchmark


def test_every_scene_is_reported_at_both_sizes(monkeypatch):
    monkeypatch.setattr(benchmark, "SIZES", {"1080p": (640, 360), "4k": (768, 432)})
    monkeypatch.setattr(benchmark, "_FRAME", 0.2)
    figures = json.loads(json.dumps(benchmark.measure(paths.DEFAULT_MAP, games=0, rounds=1)))
    assert set(figures) == {"1080p", "4k", "startup_ms", "peak_memory_mb", "phones"}
    for size in "1080p", "4k":
        scenes = figures[size]["scenes"]
        assert figures[size]["floor_ms"] > 0
        assert {"title", "lobby", "roles", "board", "auction", "build", "trade", "debt", "news", "count"} <= set(scenes)
        assert scenes["busiest"]["frames"] > 10
        for times in scenes.values():
            assert 0 < times["median_ms"] <= times["p99_ms"] <= times["worst_ms"]
            assert times["art_wait_ms"] >= 0
    rows = {line.split()[0] for line in benchmark.as_table(figures).splitlines()}
    assert {"floor", *figures["1080p"]["scenes"]} <= rows
    assert figures["phones"]["taps"] > 1 and figures["phones"]["median_ms"] <= figures["phones"]["p95_ms"]
