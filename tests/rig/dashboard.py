"""Someone using the routes behind the teacher's pages."""

from dataclasses import dataclass

from tests.rig.web_stage import Client


@dataclass
class Teacher:
    client: Client
    id: str

    @classmethod
    async def of_a_new_class(cls, client, name):
        body = {"name": "Geography", "teacher": name, "zone": "Europe/Berlin"}
        return cls(client, (await client.call("POST", "/api/classes", json=body))["id"])

    async def get(self, path, expect=200):
        return await self.client.call("GET", f"/api/classes/{self.id}{path}", expect)

    async def send(self, method, path, expect=204, **body):
        options = {"data": body["data"]} if isinstance(body.get("data"), bytes) else {"json": body}
        return await self.client.call(method, f"/api/classes/{self.id}{path}", expect, **options)

    async def course(self, title):
        return next(each["id"] for each in await self.get("/courses") if each["title"] == title)

    async def person(self, name):
        return next(p["id"] for p in (await self.get("/people"))["people"] if p["name"] == name)

    async def assigns(self, title="capitals", **terms):
        body = {"course": await self.course(title), "due": "2027-01-08T17:00"} | terms
        return (await self.send("POST", "/assignments", 200, **body))["id"]

    async def cells(self):
        return {row["name"]: row["cells"] for row in (await self.get("/gradebook"))["rows"]}
