"""One line of a benchmark's output."""


def report(what: str, figure: str, beside: str, met: bool | None = None) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"{what:32} {figure:44} {beside:42} {verdict}".rstrip(), flush=True)
