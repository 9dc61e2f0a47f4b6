"""Shows how far long work has got."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

Advance = Callable[[int], None]


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Advance]:
    """Gives the function that advances the bar. It shows only on a terminal, and goes when the work ends."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    # Loading Rich would add a tenth to a short run.
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        yield partial(progress.advance, progress.add_task(title, total=total))
