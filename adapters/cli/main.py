"""The `tutorbot` command. Each subcommand is imported only when it is run, to start quickly."""

import argparse
import asyncio
import gc
import logging
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from dotenv import load_dotenv

from adapters.cli.version import ShowVersion
from adapters.monitoring.logs import describe_error, log_to_stderr
from bot.authoring.source import CourseError
from bot.config import SetupError, load_settings
from bot.store.database import StoreError

log = logging.getLogger(__name__)

_USER = (
    "a terminal or pipe name (default: your login name), "
    "discord:ID, slack:TEAM:ID, web:ID or lti:ID:SUB"
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def build_parser() -> argparse.ArgumentParser:
    """Declare the subcommands. Each names its function, as `module:function` in this package."""
    root = _Parser(prog="tutorbot", description="With no command: a chat in this terminal.")
    root.add_argument("--config", type=Path, metavar="FILE", help="default: ./config.yaml")
    root.add_argument("--user", metavar="NAME", help=_USER)
    root.add_argument("--version", action=ShowVersion, nargs=0, help="print the version")
    root.set_defaults(run="terminal:chat")
    commands = root.add_subparsers(title="commands", metavar="COMMAND")
    command = partial(_command, commands)
    command("setup", "setup:setup", "connect Discord, Slack and a model, and write .env")
    command("serve", "serve:serve", "run every platform whose token is set, with reminders")
    web = command("web", "web:web", "chat in a browser, with no token or key", user=True)
    web.add_argument("--host", help="default: 127.0.0.1")
    web.add_argument("--port", type=int, metavar="N", help="default: 8000")
    web.add_argument("--no-browser", action="store_true", help="only print the link")
    command("pipe", "pipe:pipe", "exchange JSON lines with a program")
    progress = command("progress", "records:progress", "show how a learner is doing", user=True)
    progress.add_argument("--at", metavar="TIME", help="an ISO time (default: now)")
    progress.add_argument("--json", action="store_true")
    forget = command("forget", "records:forget", "erase a learner, or a whole group", user=True)
    forget.add_argument("--group", metavar="ID", help="discord:SERVER, slack:TEAM or lti:ID")
    rewind = command("rewind", "rewind:rewind", "repair a record dated in the future", user=True)
    rewind.add_argument("--all", action="store_true", help="every learner and channel")
    rewind.add_argument("--to", metavar="TIME", help="an ISO time (default: now)")
    rewind.add_argument("--dry-run", action="store_true", help="list learners, and change nothing")
    command("prune", "prune:prune", "delete what the retention settings do not keep")
    import_ = command("import", "importing:import_file", "make a file a private course", user=True)
    import_.add_argument("file", type=Path, metavar="FILE")
    import_.add_argument("--columns", metavar="Q,A", help="a table's question and answer columns")
    import_.add_argument("--dry-run", action="store_true", help="read it, and store nothing")
    import_.add_argument("--json", action="store_true")
    export = command("export", "export:export", "write a record as a git repository", user=True)
    export.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    restore = command("restore", "export:restore", "add an export to a learner's record", user=True)
    restore.add_argument("folder", type=Path, metavar="DIR", help="an export, or its zip")
    demo = command("demo", "demo:demo", "make up a learner with three weeks of history")
    demo.add_argument("--user", metavar="NAME", default=argparse.SUPPRESS, help="default: demo")
    demo.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    demo.add_argument("--until", metavar="DATE", help="their last day (default: yesterday)")
    command("move", "move:move", "copy the SQLite database to TUTORBOT_DATABASE_URL, and verify it")
    backup = command("backup", "backup:backup", "write everything to one file, even while serving")
    backup.add_argument("file", type=Path, metavar="FILE", help="a new file")
    recover = command("recover", "backup:recover", "fill an unused database from a backup")
    recover.add_argument("file", type=Path, metavar="FILE")
    command("doctor", "doctor:doctor", "check the database, embedder, model and tokens")
    usage = command("usage", "usage:usage", "report the model's tokens and cost by purpose")
    usage.add_argument("--days", type=int, default=30, metavar="N", help="default: 30")
    usage.add_argument("--json", action="store_true")
    command("grade", "grade:grade", "give a verdict for each JSON line of standard input")
    slack = command("slack", "slack:manifest", "print the manifest from which to make a Slack app")
    slack.add_argument("what", choices=["manifest"])
    slack.add_argument("--url", help="the public address, for many workspaces over HTTP")
    _declare_lti(commands.add_parser("lti", help="let Canvas, Moodle or Open edX launch the tutor"))
    check = command("check", "check:check", "check courses, naming each problem's file and line")
    check.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="default: all on offer")
    check.add_argument("--strict", action="store_true", help="require the bundled standard")
    return root


def _declare_lti(lti: argparse.ArgumentParser) -> None:
    verbs = lti.add_subparsers(title="commands", metavar="COMMAND", required=True)
    add = _command(verbs, "add", "lti:add", "register a platform, or another deployment of one")
    add.add_argument("--issuer", metavar="URL", required=True)
    add.add_argument("--client-id", metavar="ID", required=True)
    add.add_argument("--deployment-id", metavar="ID", required=True)
    for name in ("--auth-url", "--token-url", "--jwks-url"):
        add.add_argument(name, metavar="URL", help="needed the first time")
    _command(verbs, "invite", "lti:invite", "print an address for one dynamic registration")
    listing = _command(verbs, "list", "lti:list_all", "list the registrations")
    listing.add_argument("--json", action="store_true")
    remove = _command(verbs, "remove", "lti:remove", "stop a platform from launching the tutor")
    remove.add_argument("id", metavar="ID", help="as `tutorbot lti list` gives it")
    rotate = _command(verbs, "rotate", "lti:rotate", "sign with a new key from now on")
    rotate.add_argument("--revoke", action="store_true", help="stop listing the old keys at once")


def _command(
    commands: "argparse._SubParsersAction[Any]",
    name: str,
    run: str,
    summary: str,
    *,
    user: bool = False,
) -> argparse.ArgumentParser:
    sub: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    sub.set_defaults(run=run)
    sub.add_argument("--config", type=Path, metavar="FILE", default=argparse.SUPPRESS)
    if user:
        sub.add_argument("--user", metavar="NAME", default=argparse.SUPPRESS, help=_USER)
    return sub


def run(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. An error is one line, never a traceback."""
    arguments = build_parser().parse_args(argv)
    try:
        load_dotenv(Path(".env"), encoding="utf-8-sig")
        settings = load_settings(arguments.config)
        log_to_stderr(settings)
        module, function = arguments.run.split(":")
        command = getattr(import_module(f"adapters.cli.{module}"), function)
        return int(asyncio.run(command(settings, arguments)) or 0)
    except (SetupError, CourseError, StoreError) as error:
        print(f"tutorbot: {error}", file=sys.stderr)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"tutorbot: {place}{error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        log.debug("The traceback", exc_info=True)
        cause = describe_error(error)
        print(f"tutorbot: {cause}; TUTORBOT_LOG_LEVEL=debug shows more", file=sys.stderr)
    return 1


def main() -> NoReturn:
    """Run the command line, and end the process."""
    # Most objects made at start-up live on, so collecting every 700 of them only costs time.
    gc.set_threshold(20_000)
    # A turn gives up the interpreter lock dozens of times. While a thread builds a large report,
    # getting it back would take 5 ms each time.
    sys.setswitchinterval(0.00005)
    status = run()
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        # All data is stored. A normal exit would crash a thread that is still loading Mem0.
        os._exit(status)
