"""The driver's side of the kernel's protocol, on the standard library alone. Copy it freely."""

import itertools
import json
import os
import queue
import sys
import threading
import traceback

# Frames keep the real stdout. Whatever else is printed, even by C code, goes to stderr.
_frames = os.fdopen(os.dup(1), "wb")
os.dup2(2, 1)
_writing = threading.Lock()
_ids = itertools.count(1)
_replies = {}


class DriverError(Exception):
    """An error whose code, message and data reach the caller."""

    def __init__(self, code, message, data=None):
        super().__init__(message)
        self.code = code
        self.data = data


class Call:
    """The call that a handler is answering. Long work should watch `cancelled`."""

    def __init__(self, call_id):
        self.id = call_id
        self.cancelled = threading.Event()

    def emit(self, kind, data=None, **options):
        _send(method="kernel.emit", params={"call": self.id, "kind": kind, "data": data, **options})

    def call(self, want, args=None):
        request = next(_ids)
        inbox = _replies[request] = queue.SimpleQueue()
        params = {"call": self.id, "want": want, "args": {} if args is None else args}
        _send(id=request, method="kernel.call", params=params)
        reply = inbox.get()
        if "result" in reply:
            return reply["result"]
        error = reply["error"]
        raise DriverError(error["data"]["code"], error["message"], error["data"].get("data"))


def serve(setup):
    """`setup` takes the parameters of `start` and returns handlers by contract name."""
    handlers, calls = {}, {}

    def start(params):
        handlers.update(setup(params))

    def run(params):
        try:
            return handlers[params["want"]](params["args"], calls[params["call"]])
        finally:
            del calls[params["call"]]

    def cancel(params):
        if call := calls.get(params["call"]):
            call.cancelled.set()

    for line in sys.stdin.buffer:
        message = json.loads(line)
        method, params = message.get("method"), message.get("params")
        if method is None:
            _replies.pop(message["id"]).put(message)
        elif method == "start":
            _answer(message, start)
        elif method == "call":
            # A thread for each call keeps this loop free for replies and cancellations.
            calls[params["call"]] = Call(params["call"])
            threading.Thread(target=_answer, args=(message, run)).start()
        elif method == "cancel":
            _answer(message, cancel)
        else:
            _send(id=message["id"], result=None)


def _answer(request, work):
    try:
        _send(id=request["id"], result=work(request["params"]))
    except Exception as error:
        data = {"code": "driver_error"}
        if isinstance(error, DriverError):
            data = {"code": error.code, "data": error.data}
        else:
            traceback.print_exc()
        _send(id=request["id"], error={"code": -32000, "message": str(error), "data": data})


def _send(**message):
    line = json.dumps({"jsonrpc": "2.0", **message}, allow_nan=False).encode() + b"\n"
    with _writing:
        _frames.write(line)
        _frames.flush()
