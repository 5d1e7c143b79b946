// The courses that a class can use, and starting a new one.

import { ask, counted, el } from "/static/dom.js";
import { newAssignment } from "./assignments.js";
import { act, field, heading, input, list, note, p, panel, quiet, row, tag } from "./parts.js";

export async function draw(open) {
  if (open.archived) return panel(heading("Courses"), p("Reopen the class to edit its courses."));
  const courses = await open.call("GET", "/courses");
  const [own, others] = [courses.filter((each) => each.editable), courses.filter((each) => !each.editable)];
  return [
    panel(
      heading("Your courses", act("New course", () => start(open), "primary")),
      own.length ? list(own.map((each) => entry(open, each))) : p("Write your own topics and questions, or start a course and import a quiz, a deck or a spreadsheet into it."),
    ),
    panel(heading("Ready to use"), list(others.map((each) => entry(open, each)))),
  ];
}

function entry(open, course) {
  const { id, title, questions, editable } = course;
  const remove = () => ask(`Take ${title} out of this class?`, p("Members can no longer study it, here or in the class's channel."), "Remove", () => open.change("DELETE", `/courses/${id}`), { danger: true });
  const state = questions === null ? tag("not published", "warning") : [course.has_draft && tag("unpublished changes", "warning"), counted(questions, "question")];
  return [
    el("div", {}, editable ? el("a", { href: open.link("editor", id) }, title) : title, note(state)),
    row(
      questions > 0 && quiet("Assign", () => newAssignment(open, id), title),
      !editable && quiet("Edit a copy", () => start(open, course), title),
      course.shared && questions !== null && quiet("Remove", remove, title),
    ),
  ];
}

function start(open, original) {
  const title = input(original ? `${original.title} (our version)` : "", { required: true, maxlength: 100 });
  ask(original ? "Edit a copy" : "New course", field("Its title", title), "Start", async () => {
    const { id } = await open.call("POST", "/courses", { title: title.value, copy_of: original?.id });
    location.hash = open.link("editor", id);
  });
}
