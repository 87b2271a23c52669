"""The real Codex, Copilot, Qwen and CodeBuddy clients, driven against a scripted model on loopback."""

import contextlib
import itertools
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from support.client import converse, strings, text, tool
from support.tools import CACHE, npm_install, unavailable

TOOLS = CACHE / "tools/bin"  # where .ci/clients.sh puts Node.js 22 and PowerShell
_ids = itertools.count(1)


class Client:
    """Each subclass spells the same few calls in its model's tools, and starts the program."""

    mark = "/"  # before a command

    def shell(self, command):
        return tool("Bash", command=command)

    def read(self, path):
        return tool("Read", file_path=str(path))

    def write(self, path, content):
        return tool("Write", file_path=str(path), content=content)

    def requests(self, folder, prompt, turns, env=None):
        """The text of each request of the agent's loop."""
        name, package = self.program
        program = npm_install(name, package) / "node_modules/.bin" / name
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, _model(list(turns)) as (url, requests):
            arguments, variables, files = self.setup(str(folder), prompt, url)
            for path, content in files.items():
                (Path(home) / path).parent.mkdir(exist_ok=True)
                (Path(home) / path).write_text(content if isinstance(content, str) else json.dumps(content))
            environment = {
                "PATH": os.pathsep.join([str(Path(sys.executable).parent), str(TOOLS), os.environ["PATH"]]),
                "LANG": "C.UTF-8",
                "HOME": home,
                "TMPDIR": home,
                # The scripted server refuses to be a proxy, so nothing leaves the machine.
                **dict.fromkeys(("HTTPS_PROXY", "https_proxy"), url),
                **dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1,localhost"),
                **variables,
                **(env or {}),
            }
            output = _run([program, *arguments], folder, environment)
        assert requests, output
        return [strings([request.get(key) for key in ("instructions", "input", "messages")]) for request in requests]


def _run(command, folder, environment):
    with tempfile.TemporaryFile() as output:
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        client = subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True, **streams)
        try:
            client.wait(300)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(client.pid, signal.SIGKILL)
        output.seek(0)
        return output.read().decode(errors="replace")


class ClaudeCode(Client):
    version = None

    def requests(self, folder, prompt, turns, env=None):
        session = converse(folder, prompt, turns, arguments=["--allowedTools", "Bash"], env=env, version=self.version)
        return [strings(request["messages"]) for request in session.requests]


class OldClaudeCode(ClaudeCode):
    version = "2.1.64"  # drops a settings file that names an event it does not know


class _WithPatches(Client):
    def write(self, path, content):
        lines = "".join(f"+{line}\n" for line in content.splitlines())
        return self.patch(f"*** Add File: {path}\n{lines}")

    def patch(self, sections):
        return {"type": "tool_use", "name": "apply_patch", "raw": f"*** Begin Patch\n{sections}*** End Patch\n"}


class Codex(_WithPatches):
    program = ("codex", "@openai/codex@0.177.4")
    mark = "$"

    def shell(self, command, **options):
        return tool("exec_command", cmd=command, yield_time_ms=30_000, **options)

    def read(self, path):
        return self.shell(f"cat '{path}'")

    def setup(self, folder, prompt, url):
        config = f"""model = "gpt-5.5"
model_provider = "scripted"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false
[model_providers.scripted]
name = "scripted"
base_url = "{url}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"
"""
        for trusted in (folder, os.path.dirname(folder)):
            config += f'[projects.{json.dumps(trusted, ensure_ascii=False)}]\ntrust_level = "trusted"\n'
        # The client's own switch for automation. A person approves the hooks in /hooks.
        arguments = ["exec", "--json", "--dangerously-bypass-hook-trust", prompt]
        return arguments, {"SCRIPTED_KEY": "dummy"}, {".codex/config.toml": config}


class Copilot(Client):
    program = ("copilot", "@github/copilot@1.0.102")
    model, protocol = "claude-sonnet-4.5", "completions"

    def shell(self, command):
        return tool("bash", command=command, description="Run")

    def read(self, path):
        return tool("view", path=str(path))

    def write(self, path, content):
        return tool("create", path=str(path), file_text=content)

    def setup(self, folder, prompt, url):
        variables = {
            "COPILOT_OFFLINE": "true",
            "COPILOT_PROVIDER_BASE_URL": f"{url}/v1",
            "COPILOT_PROVIDER_API_KEY": "dummy",
            "COPILOT_PROVIDER_WIRE_API": self.protocol,
            "COPILOT_MODEL": self.model,
        }
        return ["--allow-all-tools", "-p", prompt], variables, {".copilot/config.json": {"trustedFolders": [folder]}}


class CopilotWithGpt(_WithPatches, Copilot):
    model, protocol = "gpt-5.4", "responses"


class Qwen(Client):
    program = ("qwen", "@qwen-code/qwen-code@0.24.4")

    def shell(self, command):
        return tool("run_shell_command", command=command)

    def read(self, path):
        return tool("read_file", file_path=str(path))

    def write(self, path, content):
        return tool("write_file", file_path=str(path), content=content)

    def setup(self, folder, prompt, url):
        path = os.pathsep.join([str(TOOLS), os.environ["PATH"]])
        if int(subprocess.check_output(["node", "--version"], env={"PATH": path})[1:3]) < 22:
            unavailable("Qwen Code needs Node.js 22")
        settings = {
            "security": {"auth": {"selectedType": "openai"}},
            "privacy": {"usageStatisticsEnabled": False},
            "general": {"enableAutoUpdate": False},
            "memory": {"enableManagedAutoMemory": False},  # its background agent would take scripted turns
        }
        variables = {"OPENAI_API_KEY": "dummy", "OPENAI_BASE_URL": f"{url}/v1", "OPENAI_MODEL": "qwen3-coder-plus"}
        return ["--approval-mode", "yolo", "-p", prompt], variables, {".qwen/settings.json": settings}


class CodeBuddy(Client):
    program = ("codebuddy", "@tencent-ai/codebuddy-code@2.192.0")

    def setup(self, folder, prompt, url):
        model = {"id": "scripted", "name": "scripted", "url": f"{url}/v1/chat/completions", "apiKey": "dummy"}
        model |= {"supportsToolCall": True, "maxInputTokens": 200_000, "maxOutputTokens": 8192}
        files = {
            ".codebuddy/models.json": {"models": [model]},
            ".codebuddy/settings.json": {"permissions": {"allow": ["Bash"]}},
        }
        arguments = [prompt, "-p", "--model", "scripted", "--permission-mode", "acceptEdits"]
        return arguments, {"DISABLE_TELEMETRY": "1", "DISABLE_AUTOUPDATER": "1"}, files


@contextlib.contextmanager
def _model(turns):
    """A server for OpenAI's two protocols. A turn is one block of `support.client` or a list of them."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            events_of = {"/v1/responses": _responses, "/v1/chat/completions": _completions}.get(self.path)
            if not (events_of and body.get("stream")):
                return self.send_error(404)
            turn = text("ok")  # to a request for a title or the like
            if body.get("tools"):
                requests.append(body)
                turn = turns.pop(0) if turns else text("done")
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            self.wfile.write("".join(events_of(turn if isinstance(turn, list) else [turn], body["model"])).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()


def _responses(blocks, model):
    def event(kind, **fields):
        return f"event: response.{kind}\ndata: {json.dumps({'type': f'response.{kind}', **fields})}\n\n"

    response, items = {"id": f"resp_{next(_ids)}", "object": "response", "model": model}, []
    yield event("created", response={**response, "output": []})
    for index, block in enumerate(blocks):
        call = {"call_id": f"call_{next(_ids)}", "name": block.get("name")}
        if block["type"] == "text":
            content = [{"type": "output_text", "text": block["text"], "annotations": []}]
            item = {"type": "message", "role": "assistant", "content": content}
        elif "raw" in block:
            item = {"type": "custom_tool_call", **call, "input": block["raw"]}
        else:
            item = {"type": "function_call", **call, "arguments": json.dumps(block["input"])}
        items.append({"id": f"item_{next(_ids)}", "status": "completed", **item})
        yield event("output_item.added", output_index=index, item=items[-1])
        yield event("output_item.done", output_index=index, item=items[-1])
    usage = {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15}
    yield event("completed", response={**response, "output": items, "status": "completed", "usage": usage})


def _completions(blocks, model):
    functions = [
        {"name": block["name"], "arguments": json.dumps(block["input"])} for block in blocks if "name" in block
    ]
    calls = [
        {"index": index, "id": f"call_{next(_ids)}", "type": "function", "function": function}
        for index, function in enumerate(functions)
    ]
    message = {"role": "assistant", "content": "".join(block.get("text", "") for block in blocks)}
    chunk = {"id": f"chat_{next(_ids)}", "created": 1, "model": model, "object": "chat.completion.chunk"}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    first = {"index": 0, "delta": {**message, "tool_calls": calls} if calls else message, "finish_reason": None}
    last = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if calls else "stop"}
    for data in ({**chunk, "choices": [first]}, {**chunk, "choices": [last], "usage": usage}):
        yield f"data: {json.dumps(data)}\n\n"
    yield "data: [DONE]\n\n"
