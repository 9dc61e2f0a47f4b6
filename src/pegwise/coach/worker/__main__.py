"""The worker process: answers the latest question, and ends when the game does."""

import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import IO

from pegwise.coach.worker.protocol import Request, pickled_replies


def read_requests(pipe: IO[bytes], requests: SimpleQueue[Request]) -> None:
    """Queue each request that arrives on the pipe, and end the whole process when the pipe closes."""
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        # The pipe closes however the game ends, even if it is killed, and even in the middle of a search.
        os._exit(0)


def answer_requests(requests: SimpleQueue[Request], pipe: IO[bytes]) -> None:
    """Write the answers to each request to the pipe, for ever. A newer request cuts an older one short."""
    while True:
        request = requests.get()
        for reply in pickled_replies(request) if requests.empty() else ():
            pipe.write(reply)
            pipe.flush()
            if not requests.empty():
                break


def detach_stream(descriptor: int) -> int:
    """Move a standard stream to a new descriptor, which is returned, and put the null device in its place."""
    ours, null = os.dup(descriptor), os.open(os.devnull, os.O_RDWR)
    os.dup2(null, descriptor)
    os.close(null)
    return ours


def main() -> None:
    """Answer the requests that come on standard input, on standard output, until the game ends."""
    # On Windows, loading NumPy waits for any read that is blocked on standard input, which would be for ever.
    questions = os.fdopen(detach_stream(sys.stdin.fileno()), "rb")
    # Anything that a library prints must stay out of the replies.
    replies = os.fdopen(detach_stream(sys.stdout.fileno()), "wb")
    requests: SimpleQueue[Request] = SimpleQueue()
    threading.Thread(target=read_requests, args=(questions, requests), daemon=True).start()
    answer_requests(requests, replies)


if __name__ == "__main__":
    main()
