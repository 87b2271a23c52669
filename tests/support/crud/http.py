"""Running a generated server, and calling it."""

import json
import os
import signal
import socket
import subprocess
import tempfile
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlencode

from .databases import wait_for

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def serving(command, port, **options):
    """Run a server that listens on this loopback port, and give its URL. A failure inside shows the server's log."""
    with tempfile.NamedTemporaryFile() as output:
        log = Path(output.name)
        server = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True, **options)
        try:
            wait_for(lambda: socket.create_connection(("127.0.0.1", port)).close(), server, log, OSError)
            yield f"http://127.0.0.1:{port}"
        except AssertionError:
            print(log.read_text(errors="replace")[-6000:])
            raise
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)
            server.wait()


class Collection:
    """One table's endpoints, as one caller sees them. Each method asserts the status and gives the body."""

    def __init__(self, url, user="7", tenant="t1"):
        self.url = url
        self.headers = {name: value for name, value in {"X-Test-User": user, "X-Test-Tenant": tenant}.items() if value}

    def send(self, method, path="", body=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {**self.headers, **({} if data is None else {"Content-Type": "application/json"})}
        try:
            response = _DIRECT.open(urllib.request.Request(self.url + path, data, headers, method=method), timeout=60)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.read().decode()

    def expect(self, status, method, path="", body=None):
        actual, text = self.send(method, path, body)
        assert actual == status, f"{method} {self.url}{path} {body} gave {actual}, not {status}: {text}"
        return json.loads(text) if text else None

    def refuses(self, status, code, method, path="", body=None, field=None):
        error = self.expect(status, method, path, body)
        assert error["code"] == code and error["message"] and isinstance(error["errors"], list), error
        assert field is None or field in [each["field"] for each in error["errors"]], (field, error)
        assert not any(word in json.dumps(error) for word in ("INSERT", "UPDATE ", "uk_coupon", "SQL")), error
        return error

    def create(self, /, **body):
        return self.expect(201, "POST", "", body)

    def get(self, key):
        return self.expect(200, "GET", f"/{key}")

    def update(self, key, body):
        return self.expect(200, "PUT", f"/{key}", body)

    def delete(self, key):
        self.expect(204, "DELETE", f"/{key}")

    def list(self, **query):
        return self.expect(200, "GET", f"?{urlencode(query)}")

    def choices(self, field, search=""):
        found = self.expect(200, "GET", f"/choices/{field}?{urlencode({'search': search})}")
        return {each["value"]: each["label"] for each in found}

    def column(self, field, /, **query):
        return [row[field] for row in self.list(**query)["items"]]
