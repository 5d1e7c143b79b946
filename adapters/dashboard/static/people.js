// Who is in the class, who is expected, and how to invite them.

import { ask, el, say } from "/static/dom.js";
import { act, area, field, fileButton, heading, list, note, p, paged, panel, quiet, row, select, tag } from "./parts.js";

const ROLES = [["member", "Member"], ["assistant", "Assistant"], ["teacher", "Teacher"]];
const PAGE = 100;

export function invitation(open) {
  if (!open.code) return p("Students come in from your course's page.");
  const link = `${location.origin}/#join=${open.code}`;
  const copy = () => navigator.clipboard.writeText(link).then(() => say("The link is copied."));
  return [
    el("div", { class: "join-code" }, open.code),
    note("They open ", el("span", {}, link), ` or send the tutor “join class ${open.code}”. Each is first told what you will see.`),
    /^(localhost|127\.|\[::1)/.test(location.hostname) && note("That link opens only on this machine, until the tutor has a public address."),
    navigator.clipboard && row(act("Copy the link", copy)),
  ];
}

export async function draw(open) {
  const { people, roster } = await open.call("GET", "/people");
  const entries = new Map(roster.map((each) => [each.learner, each]));
  const here = new Set(people.map((each) => each.id));
  const absent = roster.filter((each) => !here.has(each.learner) && !each.has_left);
  const left = roster.filter((each) => each.has_left);
  const unmatched = people.filter((each) => each.role === "member" && !entries.has(each.id));
  const staffFirst = people.toSorted((a, b) => (a.role === "member") - (b.role === "member"));
  return [
    open.code && !open.archived && panel(heading("Invite people"), invitation(open)),
    panel(
      heading(`${open.on_platform ? "Not started" : "Not joined"} (${absent.length})`, (open.canChange || (open.on_platform && !open.archived)) && listControls(open)),
      !roster.length && !open.on_platform && p("Add the people you expect, with their student ids or emails, to see who is missing and to export grades."),
      paged(absent, PAGE, (some) => list(some.map((each) => expected(open, each, unmatched)))),
    ),
    panel(heading(`In the class (${people.length})`), paged(staffFirst, PAGE, (some) => list(some.map((each) => person(open, each, entries.get(each.id)))))),
    left.length > 0 && panel(heading(`Left the course (${left.length})`), list(left.map((each) => el("span", {}, each.name)))),
  ];
}

const ids = (entry) => [entry?.student_id, entry?.email].filter(Boolean).join(" · ");

function listControls(open) {
  if (open.on_platform) return act("Refresh from the course", () => open.change("POST", "/lti/roster"));
  function paste() {
    const text = area("", { rows: 8, required: true, maxlength: 400000, placeholder: "Ada Lovelace, 1815, ada@example.org" });
    ask("Add expected names", field("One a line, or cells from a spreadsheet", text), "Add", () => open.change("POST", "/roster", { text: text.value }));
  }
  const upload = (file) => open.change("POST", `/roster/files?${new URLSearchParams({ name: file.name.slice(-200) })}`, file);
  return [act("Add names", paste), fileButton("Upload a CSV", upload)];
}

function expected(open, entry, unmatched) {
  const path = `/roster/${entry.id}`;
  function match() {
    const who = select(unmatched.map((each) => [each.id, each.name]));
    ask(`Who is ${entry.name}?`, field("They have joined as", who), "Match", () => open.change("PATCH", path, { learner: who.value }));
  }
  const controls = row(unmatched.length > 0 && quiet("Match to a member", match, entry.name), quiet("Remove", () => open.change("DELETE", path), entry.name));
  return [el("div", {}, entry.name, note(ids(entry))), open.canChange && !open.on_platform && controls];
}

function person(open, each, entry) {
  const path = `/people/${each.id}`;
  async function onchange({ target }) {
    await open.change("PATCH", path, { role: target.value }).catch((error) => [say(error.message), (target.value = each.role)]);
  }
  const remove = () => ask(`Remove ${each.name}?`, p("You will no longer see their results. Their own record stays."), "Remove", () => open.change("DELETE", path), { danger: true });
  const unmatch = () => open.change("PATCH", `/roster/${entry.id}`, { learner: null });
  const name = each.role === "member" && each.agreed ? el("a", { href: open.link("member", each.id) }, each.name) : each.name;
  const listedAs = entry && entry.name !== each.name ? `Listed as ${entry.name}` : "";
  const about = note([listedAs, ids(entry), !each.agreed && "Has not agreed to share results"].filter(Boolean).join(" · "));
  // A course that shares no roster never says that someone has left its staff.
  const mayRemove = open.canChange && each.role !== "member" && !each.is_me;
  const controls = row(entry && quiet("Not this person", unmatch, `${each.name} is not ${entry.name}`), select(ROLES, each.role, { "aria-label": `Role of ${each.name}`, onchange }), !each.is_me && quiet("Remove", remove, each.name));
  return [el("div", {}, name, each.is_me && " (you)", about), open.canChange && !open.on_platform ? controls : row(tag(each.role), mayRemove && quiet("Remove", remove, each.name))];
}
