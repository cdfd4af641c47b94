"""Timing several contenders in turn, so that whatever slows the machine slows them all."""

import statistics
import time


def alternately(contenders, rounds=9, at_least=0.05):
    """The median seconds for one call of each, and what it returned."""
    answers, repeats = {}, {}
    for name, call in contenders.items():
        start = time.perf_counter()
        answers[name] = call()
        repeats[name] = max(1, int(at_least / (time.perf_counter() - start)))
    samples = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, call in contenders.items():
            start = time.perf_counter()
            for _ in range(repeats[name]):
                call()
            samples[name].append((time.perf_counter() - start) / repeats[name])
    return {name: statistics.median(times) for name, times in samples.items()}, answers


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3), ("us", 1e-6)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def verdict(label, value, least=None, most=None):
    if least is None and most is None:
        print(f"  {label}: {value:.3g} (no target)")
        return True
    holds = value >= least if most is None else value <= most
    target = f"at least {least}" if most is None else f"at most {most}"
    print(f"  {label}: {value:.3g} ({target}: {'holds' if holds else 'MISSED'})")
    return holds
