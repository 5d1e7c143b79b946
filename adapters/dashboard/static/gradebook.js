// Every member's result on every assignment, and the files for other gradebooks.

import { counted, el, replace } from "/static/dom.js";
import { act, heading, input, note, p, panel, row } from "./parts.js";

const PAGE = 100;
const STYLES = { passed: "passed", "in progress": "going", "not started": "idle" };

export async function draw(open) {
  const book = await open.call("GET", "/gradebook");
  const download = (layout, label) => el("a", { class: "button", href: open.path(`/gradebook.csv?layout=${layout}`), download: true }, label);
  const title = heading("Gradebook", download("plain", "Download CSV"), download("canvas", "For Canvas"), download("moodle", "For Moodle"));
  const absent = book.absent > 0 && note(el("a", { href: open.link("people") }, `${book.absent} of those expected ${book.absent === 1 ? "has" : "have"} not ${open.on_platform ? "started" : "joined"}.`));
  if (!book.rows.length || !book.assignments.length) {
    return panel(heading("Gradebook"), p(book.rows.length ? "Nothing has been assigned yet." : "Nobody has joined yet."), absent);
  }
  const results = el("div");
  const search = input("", { type: "search", placeholder: "Find a member", "aria-label": "Find a member", oninput: () => fill(0) });
  function fill(start) {
    const wanted = search.value.trim().toLowerCase();
    const rows = book.rows.filter((each) => `${each.name} ${each.student_id}`.toLowerCase().includes(wanted));
    const turn = (label, to) => to >= 0 && to < rows.length && act(label, () => fill(to));
    const range = rows.length > PAGE ? `${start + 1} to ${Math.min(rows.length, start + PAGE)} of ` : "";
    replace(results, note(range + counted(rows.length, "member")), sheet(open, book, rows.slice(start, start + PAGE)), row(turn("Previous", start - PAGE), turn("Next", start + PAGE)));
  }
  fill(0);
  const unknown = book.rows.filter((each) => !each.in_moodle).length;
  return [
    panel(
      title,
      book.rows.length > 10 && search,
      results,
      absent,
      !open.on_platform && unknown > 0 && note(`Your list has no id or email for ${counted(unknown, "member")}. Canvas's file gives only their names, and Moodle's leaves them out.`),
    ),
  ];
}

function sheet(open, book, rows) {
  function column([, title], place) {
    const cells = book.rows.map((each) => each.cells[place]).filter(Boolean);
    const passed = cells.filter(([status]) => status === "passed").length;
    return el("th", { scope: "col" }, title, el("small", {}, `${passed} of ${cells.length} passed`));
  }
  function line(member) {
    const name = member.agreed ? el("a", { href: open.link("member", member.id) }, member.name) : member.name;
    const below = member.agreed ? member.student_id : "shares only ticks";
    return el("tr", {}, el("th", { scope: "row" }, name, below && el("small", {}, below)), member.cells.map(cell));
  }
  const head = el("tr", {}, el("th", { scope: "col" }, "Member"), book.assignments.map(column));
  return el("div", { class: "sheet", tabindex: 0, role: "region", "aria-label": "Results" }, el("table", {}, el("thead", {}, head), el("tbody", {}, rows.map(line))));
}

function cell(result) {
  if (!result) return el("td", { class: "idle" }, el("span", { class: "hidden" }, "Not set"));
  const [status, score, late] = result;
  const hasPassed = status === "passed";
  const words = score === null ? (hasPassed ? "✓" : "not finished") : status === "not started" ? status : `${hasPassed ? "✓ " : ""}${score}%`;
  return el("td", { class: score === null && !hasPassed ? "idle" : STYLES[status] }, words, late && el("small", {}, hasPassed ? "late" : "overdue"));
}
