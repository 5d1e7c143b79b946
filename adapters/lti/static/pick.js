// Deep linking: the teacher makes an assignment or chooses one, and it is posted to the platform.

import { request, useToken } from "/static/api.js";
import { $, el, replace } from "/static/dom.js";
import { subjectFields, termsFields } from "/teach/static/assignments.js";
import { OpenClass, act, field, heading, input, list, note, panel, row } from "/teach/static/parts.js";
import { given, post } from "./frame.js";

useToken(given.token);

async function send(open, assignment) {
  const { url, jwt } = await open.call("POST", "/lti/picks", { ticket: given.ticket, assignment });
  post(url, { JWT: jwt });
}

async function newAssignment(open) {
  const [subject, readSubject] = subjectFields(await open.call("GET", "/assignable"));
  const [terms, readTerms] = termsFields(open);
  const [title, problem] = [input("", { maxlength: 100 }), el("p", { class: "problem", role: "alert" })];
  const add = el("button", { class: "primary" }, "Add to the course");
  let made = null;
  async function onsubmit(event) {
    event.preventDefault();
    add.disabled = true;
    try {
      made ??= await open.call("POST", "/assignments", { ...readSubject(), ...readTerms(), title: title.value });
      await send(open, made.id);
    } catch (error) {
      [problem.textContent, add.disabled] = [error.message, false];
    }
  }
  const ownCourse = note("To use your own questions, first open the tutor from the course's page, and add them under Courses.");
  const fields = [subject, terms, field("Title (or leave it to the topics)", title), problem];
  return el("form", { onsubmit }, fields, row(add, act("Cancel", () => send(open, null))), ownCourse);
}

async function show() {
  const open = new OpenClass(await request("GET", `/api/classes/${given.classId}`));
  const set = (await open.call("GET", "/assignments")).filter((each) => !each.withdrawn);
  const entry = (each) => [
    el("div", {}, each.title, note(`Pass mark ${each.pass_mark}% · ${each.points} points`)),
    act("Use this", () => send(open, each.id)),
  ];
  const cause = open.archived ? "This class is archived." : "Only a teacher can make a new assignment.";
  $("#text").replaceWith(open.canChange ? await newAssignment(open) : note(cause));
  if (set.length) $("main").append(panel(heading("Already set in this course"), list(set.map(entry))));
}

show().catch((error) => replace($(".panel"), el("h1", {}, "That didn't work"), el("p", {}, error.message)));
