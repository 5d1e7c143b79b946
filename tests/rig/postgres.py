"""A real PostgreSQL server of our own, on loopback, that can be restarted and crashed.

    python -m tests.rig.postgres COMMAND...

runs a command with TEST_DATABASE_URL set to one. Its programs come from POSTGRES_BIN or the PATH.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

import psutil

UNSAFE = {"fsync": "off", "full_page_writes": "off"}
"""These guard only against a power cut, which no test stages."""


class Server:
    def __init__(self, settings=None, within=None):
        self._settings, self._within = settings or {}, within
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user and not within:
            self._within = "/tmp"  # Root's own temporary folder may be closed to that user.

    def __enter__(self):
        self.folder = Path(mkdtemp(prefix="postgres-", dir=self._within))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        password, data = secrets.token_hex(), self.folder / "data"
        self.url = f"postgresql://tutorbot:{password}@127.0.0.1:{port}/postgres"
        (self.folder / "password").write_text(password)
        if self._user:
            shutil.chown(self.folder, self._user)
            shutil.chown(self.folder / "password", self._user)
        self._run(
            *("initdb", "--username=tutorbot", "--pwfile=password", "--auth=password"),
            *("--encoding=UTF8", "--locale=C", "--no-sync", "--wal-segsize=1"),
        )
        where = {"port": port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        with (data / "postgresql.conf").open("a") as conf:
            conf.writelines(f"{k} = '{v}'\n" for k, v in (where | self._settings).items())
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.crash()
        finally:
            shutil.rmtree(self.folder)

    @property
    def running(self):
        return self._run("pg_ctl", "status", check=False).returncode == 0

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--timeout=300", "--log=log")

    def crash(self):
        """Stop with no checkpoint, so that the next start must recover from the log."""
        if self.running:
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def revive(self):
        """Start again with no limit, even if the server is in the middle of giving up."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate", check=False)
        self.start()

    def limit_files(self, size):
        """Fail the server's writes past this size in any file. Only their own user may ask that."""
        with suppress(FileNotFoundError, psutil.NoSuchProcess):  # It has stopped.
            pid = (self.folder / "data/postmaster.pid").read_text().split()[0]
            limit = ("prlimit", f"--fsize={size}:", "--pid")
            subprocess.run([*limit, pid], user=self._user, check=True)
            for child in psutil.Process(int(pid)).children():
                subprocess.run([*limit, str(child.pid)], user=self._user, capture_output=True)

    def _run(self, program, *arguments, check=True):
        if not (found := shutil.which(program, path=os.environ.get("POSTGRES_BIN"))):
            sys.exit(f"there is no {program}; set POSTGRES_BIN to PostgreSQL's bin folder")
        done = subprocess.run(
            [found, *arguments, "--pgdata=data"],
            cwd=self.folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        if check and done.returncode:
            log = self.folder / "log"
            raise RuntimeError(done.stderr + (log.read_text()[-2000:] if log.exists() else ""))
        return done


if __name__ == "__main__":
    with Server(UNSAFE) as server:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": server.url})
    sys.exit(status)
