// A class's name and time zone, its code, copying it, and archiving it.

import { ask, attempt, el, say } from "/static/dom.js";
import { act, field, heading, input, p, panel, select } from "./parts.js";

export function draw(open) {
  const change = (what) => () => open.change("PATCH", "", what);
  const frozen = `Its results are frozen, nobody can join, and reminders stop.${open.has_channel ? " Its channel is freed." : ""} You can reopen it.`;
  const newCode = () => ask("Make a new code?", p("The old code and its link stop working. Those who have joined stay in."), "Make it", change({ new_code: true }));
  const archive = () => ask(`Archive ${open.name}?`, p(frozen), "Archive", change({ archived: true }));
  return [
    !open.archived && details(open),
    open.code && !open.archived && panel(heading("Invitation code", act("Make a new code", newCode)), p(`It is ${open.code}. A new one stops this code and its link from working.`)),
    open.code && panel(heading("A new term", act("Copy this class", () => copy(open))), p("The copy has the same teachers, courses and assignments, with their dates moved, and no members.")),
    panel(heading("Archive", open.archived ? act("Reopen", change({ archived: false })) : act("Archive this class", archive)), p(open.archived ? frozen : "For when the term is over. The gradebook stays, as it stands.")),
  ];
}

function details(open) {
  const name = input(open.name, { required: true, maxlength: 80 });
  const zones = [...new Set([open.zone, "UTC", ...Intl.supportedValuesOf("timeZone")])];
  const zone = select(zones.map((each) => [each, each.replaceAll("_", " ")]), open.zone);
  async function onsubmit(event) {
    event.preventDefault();
    await open.change("PATCH", "", { name: name.value, zone: zone.value });
    say("Saved.");
  }
  const fields = el("div", { class: "pair" }, field("Name", name), field("Time zone", zone));
  return panel(heading("Details"), el("form", { onsubmit: attempt(onsubmit) }, fields, el("button", { class: "primary" }, "Save")));
}

function copy(open) {
  const name = input(open.name, { required: true, maxlength: 80 });
  const [started, starts] = [input(open.started, { type: "date", required: true }), input("", { type: "date", required: true })];
  const fields = [field("The new class's name", name), el("div", { class: "pair" }, field("This term began", started), field("The new term begins", starts))];
  ask("Copy for a new term", fields, "Copy", async () => {
    const { id } = await open.call("POST", "/copies", { name: name.value, started: started.value, starts: starts.value });
    location.hash = `${id}/assignments`;
  });
}
