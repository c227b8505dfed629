"""Spreading a long run of small jobs over the machine's cores."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

CHUNK_ITEMS = 50
MIN_PARALLEL_ITEMS = 200  # fewer are done before other processes would have started
MAX_PROCESSES = 8

Item = TypeVar("Item")
Result = TypeVar("Result")

_job: Callable[[Any], Any]  # set in each child, which inherits it by fork, so it need not be picklable


def parallel_map(job: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Results in input order, with only a few chunks in memory at a time."""
    remaining = iter(items)
    first = list(islice(remaining, MIN_PARALLEL_ITEMS))
    remaining = chain(first, remaining)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    if len(first) < MIN_PARALLEL_ITEMS or cores == 1:
        yield from map(job, remaining)
        return
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    processes = min(cores, MAX_PROCESSES)
    with ProcessPoolExecutor(processes, get_context("fork"), _adopt, (job,)) as pool:
        running: deque[Future[list[Result]]] = deque()
        while chunk := list(islice(remaining, CHUNK_ITEMS)):
            running.append(pool.submit(_run_chunk, chunk))
            if len(running) > 2 * processes:
                yield from running.popleft().result()
        for future in running:
            yield from future.result()


def _adopt(job: Callable[[Any], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports it once


def _run_chunk(chunk: list[Any]) -> list[Any]:
    return [_job(item) for item in chunk]
