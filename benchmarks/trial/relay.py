"""Puts any model behind the real client, one step at a time, through files in a run's folder. Linux only.

    relay.py start RUN      send the run's request; prints what the model is shown
    relay.py act RUN        answer with the YAML list on standard input; prints what is shown next
    relay.py delegated WORK wait for a conversation that a model hands to a subagent, for another model to answer

A step is `{tool: NAME, <its input>}` or `{text: ...}`. An answer with no tool ends the turn.
The client has an empty environment, its own HOME, a dummy key and no network. CLAUDE_BIN names it.
"""

import itertools
import json
import os
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import yaml

ENDED = "[the conversation has ended]"
WAIT_SECONDS = 560
_ids = itertools.count(time.time_ns() // 1000)


def put(path, text):
    path.parent.mkdir(exist_ok=True)
    path.with_suffix(".part").write_text(text)
    path.with_suffix(".part").rename(path)


def take(path, seconds=WAIT_SECONDS):
    deadline = time.monotonic() + seconds
    while not path.exists():
        if time.monotonic() > deadline:
            sys.exit("Nothing has arrived yet. Run `act` again with no input to go on waiting.")
        time.sleep(0.1)
    text = path.read_text()
    path.unlink()
    return text


def readable(content):
    if isinstance(content, str):
        return content
    return "\n".join(block.get("text") or f"[result] {readable(block.get('content') or '')}" for block in content)


def stream(blocks, model):
    message = {"id": f"msg_{next(_ids)}", "role": "assistant", "model": model, "content": []}
    yield {"type": "message_start", "message": {**message, "usage": {"input_tokens": 1, "output_tokens": 1}}}
    for index, step in enumerate(blocks):
        if name := step.get("tool"):
            start = {"type": "tool_use", "id": f"toolu_{next(_ids)}", "name": name, "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps({k: step[k] for k in step if k != "tool"})}
        else:
            start, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": step["text"]}
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    reason = "tool_use" if any("tool" in step for step in blocks) else "end_turn"
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": {"output_tokens": 1}}
    yield {"type": "message_stop"}


def serve(run):
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    prompt, project = json.loads((run / "run.json").read_text())["prompt"], run / "project"
    openings = []

    def answer(body):
        messages = body["messages"]
        opening = readable(messages[0]["content"])
        openings[:] = openings or [opening]
        box = run if opening == openings[0] else run / "agent"
        answered = [place + 1 for place, message in enumerate(messages) if message["role"] == "assistant"]
        shown = "\n".join(readable(message["content"]) for message in messages[max(answered, default=0) :])
        if box != run and not answered:
            shown = f"{readable(body['system'])}\n\n{shown}"
            put(box / "waiting", "")
        put(box / "shown.txt", shown)
        steps = json.loads(take(box / "answer.json", 7200))
        with (run / "turns.jsonl").open("a") as log:
            print(json.dumps({"agent": box != run, "shown": shown, "steps": steps}, ensure_ascii=False), file=log)
        if box != run and not any("tool" in step for step in steps):
            put(box / "shown.txt", ENDED)
        return steps

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path.split("?")[0] != "/v1/messages":
                return self.send_error(404)
            steps = answer(body) if body.get("tools") else [{"text": "ok"}]
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for event in stream(steps, body["model"]):
                self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    put(run / "home/.claude.json", json.dumps({"projects": {str(project): {"hasTrustDialogAccepted": True}}}))
    environment = {
        "PATH": "/usr/local/bin:/usr/bin:/bin",
        "LANG": "C.UTF-8",
        "HOME": str(run / "home"),
        "ANTHROPIC_API_KEY": "dummy",
        "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{server.server_port}",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "API_TIMEOUT_MS": "7200000",
        "API_FORCE_IDLE_TIMEOUT": "0",
    }
    options = ["--permission-mode", "acceptEdits", "--allowedTools", "Bash,Read,Write,Edit,Glob,Grep,Skill,Agent"]
    subprocess.run([os.environ["CLAUDE_BIN"], "-p", prompt, *options], cwd=project, env=environment)
    put(run / "shown.txt", ENDED)


def delegated(work):
    deadline = time.monotonic() + WAIT_SECONDS
    while time.monotonic() < deadline and not (work / "closed").exists():
        for waiting in work.glob("*/agent/waiting"):
            try:
                waiting.unlink()
            except FileNotFoundError:  # another model took it
                continue
            return f"Answer with: act {waiting.parent}\n\n{take(waiting.with_name('shown.txt'))}"
        time.sleep(0.3)
    return "There is no more work." if (work / "closed").exists() else "Nothing yet. Run this again."


def main(verb, folder):
    folder = Path(folder).resolve()
    if verb == "serve":
        return serve(folder)
    if verb == "delegated":
        return print(delegated(folder))
    if verb == "start":
        command = ["unshare", "-n" if os.geteuid() == 0 else "-rn", sys.executable, __file__, "serve", folder]
        with (folder / "log.txt").open("w") as log:
            subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True)
    elif steps := yaml.safe_load(sys.stdin):
        if not all(isinstance(step, dict) and ("tool" in step or "text" in step) for step in steps):
            sys.exit("Write a list of steps, each with `tool` or `text`.")
        put(folder / "answer.json", json.dumps(steps))
    print(take(folder / "shown.txt"))


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
