"""Runs a function over many inputs: in this process, in a process pool, or on Dask (see cluster.py)."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from typing import Self, TypeVar

from pipeline.errors import CheckFailed

Task = TypeVar("Task")
Result = TypeVar("Result")

TASKS_PER_WORKER = 3  # This keeps each worker busy, and keeps memory use constant.
MAX_JOBS_ON_WINDOWS = 61  # Windows can't wait on more processes than this.


class Workers:
    """Runs every task in this process. The subclasses use other processes."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        pass

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        """Each task with its result, in the order in which they finish."""
        return ((task, function(task)) for task in tasks)


class ExecutorWorkers(Workers):
    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        waiting = iter(tasks)
        running: dict[Future[Result], Task] = {}
        while True:
            for task in islice(waiting, max(0, TASKS_PER_WORKER * self.capacity() - len(running))):
                running[self.submit(function, task)] = task
            if not running:
                return
            for future in wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()

    def capacity(self) -> int:
        raise NotImplementedError

    def submit(self, function: Callable[[Task], Result], task: Task) -> Future[Result]:
        raise NotImplementedError


class Pool(ExecutorWorkers):
    """No process starts before the first task."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self.executor: Executor | None = None

    def capacity(self) -> int:
        return self.jobs

    def submit(self, function: Callable[[Task], Result], task: Task) -> Future[Result]:
        spawn = multiprocessing.get_context("spawn")
        self.executor = self.executor or ProcessPoolExecutor(self.jobs, spawn, _set_up_worker)
        with _sigint_blocked():
            return self.executor.submit(function, task)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self.executor:
            # After a failure the workers can safely be killed, because they write no files of the site.
            for process in multiprocessing.active_children() if error else []:
                process.kill()
            self.executor.shutdown(cancel_futures=True)
        if isinstance(error, BrokenExecutor):
            raise CheckFailed("A worker process died, perhaps for lack of memory. Run the command again.")


def local_workers(jobs: int | None = None) -> Workers:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = min(jobs or cores, MAX_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs or cores
    return Workers() if jobs == 1 else Pool(jobs)


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """A new worker inherits the signal mask, so Ctrl-C can't reach it before it ignores that signal."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _set_up_worker() -> None:
    """Makes a worker ignore Ctrl-C, and exit when its parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)  # The default, 700, makes loading the solvers a fifth slower.

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
