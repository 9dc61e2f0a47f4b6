"""The worker process: answers the latest question, and ends when the game does."""

import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import IO

from pegwise.core.questions import Answer, AskPar
from pegwise.worker.protocol import Reply, Request, Signal


def listen(pipe: IO[bytes], requests: SimpleQueue[Request]) -> None:
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        # The pipe closes however the game ends, even if it is killed, and even while we compile.
        os._exit(0)


def serve(requests: SimpleQueue[Request], pipe: IO[bytes]) -> None:
    from pegwise import coach, engine

    def send(ticket: int, content: Answer | Signal) -> None:
        pipe.write(pickle.dumps(Reply(ticket, content)))
        pipe.flush()

    warm = False
    while True:
        ticket, question = requests.get()
        # Par is looked up, so a player's record needn't wait for the compiler.
        if not warm and not isinstance(question, AskPar):
            if not engine.is_compiled():
                send(ticket, Signal.COMPILING)
            engine.warm_up()
            send(ticket, Signal.READY)
            warm = True
        if question is None or not requests.empty():
            continue
        try:
            for answer in coach.answer(question):
                send(ticket, answer)
                if not requests.empty():
                    break
        except Exception:
            send(ticket, Signal.FAILED)


def main() -> None:
    requests: SimpleQueue[Request] = SimpleQueue()
    threading.Thread(target=listen, args=(os.fdopen(os.dup(0), "rb"), requests), daemon=True).start()
    # Anything that a library prints must stay out of the replies.
    replies, sys.stdout = os.fdopen(os.dup(1), "wb"), sys.stderr
    serve(requests, replies)


if __name__ == "__main__":
    main()
