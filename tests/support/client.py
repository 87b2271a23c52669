"""The real Claude Code client, driven against a scripted model on loopback."""

import itertools
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from support.tools import need, npm_install

_ids = itertools.count(time.time_ns() // 1000)


def claude(version=None):
    folder = npm_install("client-old" if version else "client", f"@anthropic-ai/claude-code@{version or '^2.1.358'}")
    return folder / "node_modules/.bin/claude"


def text(value):
    return {"type": "text", "text": value}


def tool(name, /, **tool_input):
    return {"type": "tool_use", "name": name, "input": tool_input}


def strings(value):
    """Every string in a JSON value, one after another."""
    if isinstance(value, dict):
        value = list(value.values())
    return "\n".join(map(strings, value)) if isinstance(value, list) else value if isinstance(value, str) else ""


class Session:
    """What one run of the client sent to the model (`requests`) and printed (`events`)."""

    def __init__(self, requests, events, stderr):
        self.all_requests, self.events, self.stderr = requests, events, stderr
        self.requests = [request for request in requests if request.get("tools")]
        assert events, stderr

    def context(self, index=-1):
        """The conversation as the model saw it in one request."""
        return strings(self.requests[index]["messages"])

    @property
    def results(self):
        """(refused or failed, text) for each tool call, in order."""
        contents = [event["message"]["content"] for event in self.events if event["type"] == "user"]
        blocks = [block for content in contents if isinstance(content, list) for block in content]
        return [(bool(b.get("is_error")), strings(b["content"])) for b in blocks if b["type"] == "tool_result"]

    @property
    def shown(self):
        """What our hooks put in front of the person."""
        outputs = [event.get("stdout", "") for event in self.events if event.get("subtype") == "hook_response"]
        return "\n".join(json.loads(output).get("systemMessage", "") for output in outputs if output.startswith("{"))


def converse(
    folder, prompts, turns=(), *, arguments=(), mode="acceptEdits", subagents=None, home=None, env=None, version=None
):
    """Send one prompt, or several in turn, to a client started in a trusted `folder`.

    A turn is one block or a list of them. `subagents` maps a word of a subagent's prompt to its turns.
    Pass the same `home` again to `--continue`.
    """
    binary, prompts = claude(version), [prompts] if isinstance(prompts, str) else list(prompts)
    node = [str(Path(need("node")).parent)] if version else []  # which old versions run on
    with tempfile.TemporaryDirectory() as scratch, _model(list(turns), subagents or {}) as (port, requests):
        home = Path(home or scratch)
        trusted = {str(path): {"hasTrustDialogAccepted": True} for path in (folder, *Path(folder).parents)}
        (home / ".claude.json").write_text(json.dumps({"projects": trusted}))
        environment = {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), *node, "/usr/local/bin", os.defpath]),
            "LANG": "C.UTF-8",
            "HOME": str(home),
            "TMPDIR": str(home),
            "ANTHROPIC_API_KEY": "dummy",
            "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{port}",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            **(env or {}),
        }
        streams = ["--input-format", "stream-json", "--output-format", "stream-json"]
        streams += [] if version else ["--include-hook-events"]
        command = [binary, "-p", "--verbose", *streams, "--permission-mode", mode, *arguments]
        with open(Path(scratch) / "stderr", "w+", encoding="utf-8") as errors:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": errors}
            with subprocess.Popen(command, cwd=folder, env=environment, encoding="utf-8", **pipes) as client:
                events = _exchange(client, prompts)
            errors.seek(0)
            return Session(requests, events, errors.read())


def _exchange(client, prompts):
    def send():
        message = {"type": "user", "message": {"role": "user", "content": prompts.pop(0)}}
        print(json.dumps(message), file=client.stdin, flush=True)
        if not prompts:
            client.stdin.close()

    watchdog = threading.Timer(180, client.kill)
    watchdog.start()
    send()
    events = []
    for line in client.stdout:
        if line.startswith("{"):
            events.append(json.loads(line))
            if prompts and events[-1]["type"] == "result":
                send()
    watchdog.cancel()
    return events


@contextmanager
def _model(turns, subagents):
    requests = []

    def next_turn(body):
        if not body.get("tools"):  # a title or a classifier, not the agent's loop
            return text("ok")
        opening = strings(body["messages"][0])
        if "summary of the conversation" in strings(body["messages"][-1]):
            return text("<summary>Earlier work.</summary>")
        script = next((script for word, script in subagents.items() if word in opening), turns)
        return script.pop(0) if script else text("done")

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path.split("?")[0] != "/v1/messages":
                return self.send_error(404)
            requests.append(body)
            turn = next_turn(body)
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for event in _stream(turn if isinstance(turn, list) else [turn], body["model"]):
                self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.server_port, requests
        finally:
            server.shutdown()


def _stream(blocks, model):
    usage = {"input_tokens": 10, "output_tokens": 5}
    message = {"id": f"msg_{next(_ids)}", "type": "message", "role": "assistant", "model": model, "usage": usage}
    yield {"type": "message_start", "message": {**message, "content": [], "stop_reason": None}}
    for index, block in enumerate(blocks):
        if block["type"] == "text":
            start, delta = text(""), {"type": "text_delta", "text": block["text"]}
        else:
            start = {**block, "id": f"toolu_{next(_ids)}", "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    reason = "tool_use" if any(block["type"] == "tool_use" for block in blocks) else "end_turn"
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}
