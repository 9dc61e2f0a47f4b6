"""Shows how far long work has got."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Show a progress bar during the block, if on a terminal, and yield the function that advances it."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    # Loading Rich would add a tenth to a short run.
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        yield partial(progress.advance, progress.add_task(title, total=total))
