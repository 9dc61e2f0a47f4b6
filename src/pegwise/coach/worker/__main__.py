"""The worker process: answers the latest question, and ends when the game does."""

import os
import pickle
import sys
import threading
import traceback
from importlib import import_module
from queue import SimpleQueue
from typing import IO

from pegwise.coach.values.questions import Answer
from pegwise.coach.worker.protocol import Failure, Reply, Request


def listen(pipe: IO[bytes], requests: SimpleQueue[Request]) -> None:
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        # The pipe closes however the game ends, even if it is killed, and even in the middle of a search.
        os._exit(0)


def serve(requests: SimpleQueue[Request], pipe: IO[bytes]) -> None:
    def send(ticket: int, content: Answer | Failure) -> None:
        pipe.write(pickle.dumps(Reply(ticket, content)))
        pipe.flush()

    while True:
        ticket, question = requests.get()
        try:
            # Loaded here, so that an engine that can't load is reported like any other failure.
            coach = import_module("pegwise.coach.answers")
            for answer in coach.answer(question) if question and requests.empty() else ():
                send(ticket, answer)
                if not requests.empty():
                    break
        except Exception:
            send(ticket, Failure(traceback.format_exc()))


def take_over(descriptor: int) -> int:
    """Move a standard stream to a descriptor of our own, and leave the null device in its place."""
    ours, null = os.dup(descriptor), os.open(os.devnull, os.O_RDWR)
    os.dup2(null, descriptor)
    os.close(null)
    return ours


def main() -> None:
    # On Windows, loading NumPy waits for any read that is blocked on standard input, which would be for ever.
    questions = os.fdopen(take_over(sys.stdin.fileno()), "rb")
    # Anything that a library prints must stay out of the replies.
    replies = os.fdopen(take_over(sys.stdout.fileno()), "wb")
    requests: SimpleQueue[Request] = SimpleQueue()
    threading.Thread(target=listen, args=(questions, requests), daemon=True).start()
    serve(requests, replies)


if __name__ == "__main__":
    main()
