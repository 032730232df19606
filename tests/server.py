"""A chat-completions server on loopback that answers from a script.

A script maps a question of `terse.yaml` to its reply, and "QUESTION | more" to the reply in the
completeness round. A list is sent as bullets, text as it is, a number as the odds of yes, and a
dict as the choice itself. A tuple holds several samples. A function is called with the request body
and returns one of those.

`intercept` sees each request body first. It returns a whole response, RESET to drop the
connection, or None to leave the request to the script.
"""

import json
import math
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

LIKELY = 0.9
RESET = object()


def question_in(body):
    *_, last = messages = [message["content"] for message in body["messages"]]
    if last == "more":
        return f"{messages[-3].splitlines()[-1]} | more"
    return last.splitlines()[-1]


def choice(text, finish_reason="stop", **rest):
    return {
        "message": {"role": "assistant", "content": text},
        "finish_reason": finish_reason,
    } | rest


def odds_of_yes(yes):
    odds = {"Yes": yes, "No": 1 - yes}
    top = [{"token": word, "logprob": math.log(p) if p else -9999} for word, p in odds.items()]
    return choice(max(odds, key=odds.get), logprobs={"content": [{"top_logprobs": top}]})


def as_choice(reply):
    if isinstance(reply, list):
        reply = "\n".join(f"- {item}" for item in reply)
    if isinstance(reply, float):
        return odds_of_yes(reply)
    return choice(reply) if isinstance(reply, str) else reply


def refusal(status, message, headers=None, **details):
    """An error response in OpenAI's form."""
    return status, headers or {}, json.dumps({"error": {"message": message, **details}})


class ScriptedServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script = {}
        self.otherwise = None
        self.bodies = []
        self.headers = []
        self.paths = []
        self.intercept = lambda body: None
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def questions(self):
        return [question_in(body) for body in self.bodies]

    def handle_error(self, request, client_address):
        """A client that was killed in mid-request is part of some tests."""

    def respond(self, body):
        """The status, the headers and the body of the response."""
        question = question_in(body)
        default = LIKELY if question.startswith("grade ") else "None"
        reply = self.script.get(question, self.otherwise or default)
        if callable(reply):
            reply = reply(body)
        choices = [as_choice(one) for one in (reply if isinstance(reply, tuple) else [reply])]
        usage = {"prompt_tokens": 20, "completion_tokens": 5, "total_tokens": 25}
        return 200, {}, json.dumps({"choices": choices, "usage": usage})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.bodies.append(body)
        self.server.headers.append({name.title(): value for name, value in self.headers.items()})
        self.server.paths.append(self.path)
        response = self.server.intercept(body) or self.server.respond(body)
        if response is RESET:
            return
        status, headers, text = response
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | headers).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
