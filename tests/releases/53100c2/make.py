"""Makes the files beside it. It runs only on commit 53100c2, whose Python names it uses.

From a checkout of that commit: PYTHONPATH=. uv run python PATH/TO/make.py
"""

import asyncio
import json
import os
import re
import tarfile
from contextlib import asynccontextmanager
from dataclasses import asdict
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml

from adapters.cli.main import run
from adapters.cli.wiring import open_tutor
from adapters.pipe.pipe import Pipe
from bot.config import Settings
from bot.store.database import StoreError
from tests.rig.model_server import ModelServer, heard

HERE = Path(__file__).resolve().parent
EARLIER, NOW = "2027-01-04T09:00:00Z", "2027-01-07T19:00:00Z"
CAPITALS = {"Peru": "Lima", "Mali": "Bamako", "Laos": "Vientiane", "Fiji": "Suva"}
TABLE = "question,answer\n" + "".join(f"Capital of {q}?,{a}\n" for q, a in CAPITALS.items())


def course(name, *questions, topics=1):
    """Write a course whose topics each have one trap and these questions."""
    concepts = [
        {
            "id": f"t{n}",
            "title": f"Topic {n}",
            "explanations": [{"style": "standard", "text": "Metals conduct, and air scatters."}],
            "misconceptions": [{"id": f"m{n}", "name": "Hard means metal", "explanation": "No."}],
            "questions": [
                {"id": f"q{n}-{place}", "difficulty": "easy"}
                | json.loads(json.dumps(question).replace("TRAP", f"m{n}"))
                for place, question in enumerate(questions)
            ],
        }
        for n in range(topics)
    ]
    return yaml.safe_dump({"name": name, "title": name.title(), "concepts": concepts})


WOOD = [{"answer": "Wood", "misconception": "TRAP"}, {"answer": "Glass"}]
METAL = {"prompt": "Which is a metal?", "answer": "Iron", "misconception": "TRAP", "wrong": WOOD}
WHY = {"kind": "free", "prompt": "Why is the sky blue?", "answer": "Short waves scatter more."}
FILES = {
    "traps.yaml": course("traps", METAL),
    "many.yaml": course("many", METAL, topics=9),
    "why.yaml": course("why", WHY | {"rubric": ["Names scattering"]}),
    "iron.csv": "question,answer\nThe symbol of iron?,Fe\n",
    "capitals.csv": TABLE,
    "new/capitals.csv": TABLE + "Capital of Cuba?,Havana\n",
    "sums.csv": "question,answer\n" + "".join(f"{n} + {n}?,{2 * n}\n" for n in range(1, 61)),
    "unclear.csv": "Country,Capital,Currency\nPeru,Lima,sol\nMali,Bamako,franc\n",
    "essay.csv": "question,answer\nWhy is the sky blue?,"
    + "Air scatters the short waves of sunlight far more strongly than it does the long ones\n",
    "metals.txt": "".join(
        f"Which is a metal ({n})?\nA. Iron\nB. Wood\nC. Glass\nANSWER: A\n\n" for n in "abc"
    ),
}


class Author:
    """Plays the scripts of scripts.yaml, and notes every action that is stored."""

    def __init__(self):
        self.ids, self.sent, self.forms, self.cases, self.cuts = count(), [], {}, {}, {}
        self.unsent, self.server = set(), None

    @asynccontextmanager
    async def running(self, **llm):
        settings = Settings(memory={"enabled": False}, llm=llm, limits={"pipe_events_a_minute": 0})
        async with open_tutor(settings, Random(0)) as tutor:
            store, self.sandbox = tutor.deps.store, tutor.deps.sandbox
            commit, claim = store.commit, store.outbox.claim

            async def watched(step):
                resume = step.receipt and step.receipt.resume
                if resume and self.cuts.get(self.case) == resume.name:
                    raise StoreError("cut")
                await commit(step)
                buttons = [(m.to, b) for m in step.changes.messages for b in m.buttons]
                self.sent += [(self.case, *each) for each in buttons]
                then = [asdict(step.changes.then)] if step.changes.then else []
                awaited = json.loads(step.state).get("awaiting")
                for action in filter(
                    None, [*(asdict(b.action) for _, b in buttons), *then, awaited]
                ):
                    shape = re.sub(r"[0-9a-f]{12,}|\d+", "0", json.dumps(action))
                    self.forms.setdefault(shape, action)

            async def held(audience, seconds):
                return None if self.case in self.unsent else await claim(audience, seconds)

            store.commit, store.outbox.claim = watched, held
            self.pipe = Pipe(tutor, lambda _: None)
            yield
            await self.pipe.relay.close()

    async def send(self, **line):
        self.line = {"id": f"made-{next(self.ids)}", "at": self.at, **line}
        await self.pipe.take(json.dumps(self.line).encode())

    def find(self, wanted, since=0):
        name, exact, value = wanted.partition("=")
        for case, to, button in reversed(self.sent[since:]):
            action = button.action
            if (case, action.name) == (self.case, name) and (not exact or action.value == value):
                where = {"channel": to.channel, "manager": True} if to.channel else {}
                return {"user": case, "press": button.id, "label": button.label, **where}
        return None

    async def reach(self, wanted):
        """Give up on each question, and read on, until a button is offered."""
        ways = ("answer.reveal", "lesson.step", "lesson.continue", "lesson.rate=1")
        for _ in range(60):
            if self.find(wanted, self.mark):
                return
            line = next(filter(None, (self.find(way, self.mark) for way in ways)))
            self.mark = len(self.sent)
            await self.send(**line)
        raise LookupError(wanted)

    async def play(self, case, script):
        self.case, self.at = case, EARLIER if "later" in script else NOW
        for step in script:
            await self.step(step)

    async def step(self, step):  # noqa: C901
        other, verb, rest = re.fullmatch(r"(?:(bo|cy) )?(\S+) ?(.*)", step, re.DOTALL).groups()
        user, mark = f"{self.case}-{other}" if other else self.case, len(self.sent)
        match verb:
            case "later":
                self.at = NOW
            case "tick":
                await self.send(tick=True)
            case "send":
                await self.send(user=user, file=rest)
            case "#":
                await self.send(user=user, channel=self.case, manager=not other, text=rest)
            case "press":
                await self.send(**self.find(rest) | {"user": user})
            case "type":
                await self.send(**self.find("vote") | {"user": user, "text": rest})
            case "reach":
                await self.reach(rest)
                return
            case "keep":
                self.cases[self.case] = dict(self.find(rest))
            case "code":
                line = {"user": self.case, "text": "/link"}
                code = re.search(r"link \w{4}-\w{4}", await self.reply(line))[0]
                await self.send(user=user, text=code)
            case "heard":
                self.server.will("listen", heard(rest, "entropy", reply="Entropy is disorder."))
            case "cut":
                self.cuts[self.case] = rest
            case "unsent":
                self.unsent.add(self.case)
            case "unbuilt":
                self.sandbox.must_wait = lambda asked, _: asyncio.sleep(0, asked.kind == "python")
                while "setting up Python" not in await self.reply({"user": user, "text": rest}):
                    await self.send(**self.find("answer.reveal"))
            case _:
                await self.send(user=user, text=f"{verb} {rest}".strip())
        if self.case in self.cuts:
            self.cases[self.case] = self.line
        if len(self.sent) > mark:
            self.mark = mark

    async def reply(self, line):
        lines, self.pipe._write = [], lambda raw: lines.append(raw)
        await self.send(**line)
        return "".join(lines)


async def main():
    scripts, author = yaml.safe_load((HERE / "scripts.yaml").read_text()), Author()
    for name, text in FILES.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)

    async def play(part):
        for case, script in scripts[part].items():
            await author.play(case, [s.strip() for s in script.split(";")])

    async with ModelServer() as author.server:
        async with author.running():
            await play("without a model")
        async with author.running(**author.server.settings(api_key="none")):
            await play("with a model")
        await asyncio.to_thread(run, ["backup", "backup.db"])
        await asyncio.to_thread(run, ["export", "--user", "exported", "export"])
        with tarfile.open(HERE / "stored.tar.xz", "w:xz") as packed:
            for path in ("data/tutorbot.db", "backup.db", "export"):
                packed.add(path, filter=lambda each: each.replace(uname="", gname="", deep=False))
        rows = ",\n".join(f'"{case}": {json.dumps(line)}' for case, line in author.cases.items())
        (HERE / "lines.json").write_text(f"{{\n{rows}\n}}\n")
        async with author.running():
            await play("only for actions.json")
    forms = sorted(author.forms.values(), key=lambda action: tuple(action.values()))
    rows = ",\n".join(json.dumps(action, ensure_ascii=False) for action in forms)
    (HERE / "actions.json").write_text(f"[\n{rows}\n]\n")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["TUTORBOT_DATA_DIR"] = "data"
        asyncio.run(main())
