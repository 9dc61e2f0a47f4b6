"""Prints one line of a benchmark's output."""


def report(what: str, figure: str, beside: str, met: bool | None = None) -> None:
    """Print a measured figure, what it is compared with, and whether it met its target, if it has one."""
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"{what:32} {figure:44} {beside:42} {verdict}".rstrip(), flush=True)
