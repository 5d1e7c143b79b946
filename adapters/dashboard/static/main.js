// Shows the list of classes, or the page of a class that the address names.

import { request } from "/static/api.js";
import { $, ask, attempt, counted, el, replace } from "/static/dom.js";
import { OpenClass, act, field, heading, input, list, note, p, panel, row, tag } from "./parts.js";

const TABS = { mistakes: "Mistakes", gradebook: "Gradebook", passback: "Sent scores", assignments: "Assignments", questions: "Questions", people: "People", courses: "Courses", settings: "Settings" };
const FOR_TEACHERS = ["courses", "settings"];
const UNDER = { member: "gradebook", editor: "courses" };
const REGRADE_MILLISECONDS = 1500;

let latest = 0;

async function show() {
  const asked = ++latest;
  const [id, page = "mistakes", ...rest] = location.hash.slice(1).split("/");
  let content;
  try {
    content = await (id ? classPage(id, page, rest) : classList());
  } catch (error) {
    content = refusal(error);
  }
  if (asked !== latest) return;
  const view = $("#view");
  const focused = [...view.querySelectorAll("button, select")].indexOf(document.activeElement);
  replace(view, content);
  view.querySelectorAll("button, select")[focused]?.focus({ preventScroll: true });
}

function refusal(error) {
  if (error.status !== 401) return panel(heading("That can't be shown"), p(error.message), el("a", { href: "#" }, "Your classes"));
  if (location.pathname !== "/teach") return panel(heading("You are signed out"), p("Open the tutor again from your course's page."));
  return panel(heading("Sign in first"), p("Type /web in your chat with the tutor, or ", el("a", { href: "/" }, "open the chat"), " and come back."));
}

async function classList() {
  const { classes, name, guest } = await request("GET", "/api/classes");
  const runs = (each) => each.role === "teacher" || each.role === "assistant";
  const entry = (each) => [
    el("a", { href: runs(each) ? `#${each.id}` : "./" }, each.name),
    row(each.archived && tag("archived", "warning"), tag(runs(each) ? each.role : "member")),
  ];
  return panel(
    heading("Your classes", act("Start a class", () => startClass(name), "primary")),
    classes.length ? list(classes.map(entry)) : p("Start a class to set work, and to see what your students get wrong."),
    note("To join one, type /class join and its code in the chat. There /assign shows where you stand."),
    guest && classes.some(runs) && note("You're a guest, so make a recovery link under ", el("a", { href: "./#account" }, "Account"), ", or clearing this browser would lose your classes."),
  );
}

function startClass(ownName) {
  const [name, teacher] = [input("", { required: true, maxlength: 80, placeholder: "Biology 101" }), input(ownName, { required: true, maxlength: 40 })];
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  ask("Start a class", [field("Its name", name), field("Your name", teacher)], "Start it", async () => {
    location.hash = (await request("POST", "/api/classes", { name: name.value, teacher: teacher.value, zone })).id;
  });
}

async function classPage(id, page, rest) {
  const open = new OpenClass(await request("GET", `/api/classes/${encodeURIComponent(id)}`), show);
  const name = Object.hasOwn(TABS, page) || Object.hasOwn(UNDER, page) ? page : "mistakes";
  const tabs = Object.entries(TABS).filter(([each]) => (each === "passback" ? open.on_platform : open.role === "teacher" || !FOR_TEACHERS.includes(each)));
  const tab = ([each, label]) => el("a", { href: open.link(each), "aria-current": each === (UNDER[name] ?? name) && "page" }, label);
  document.title = `${TABS[UNDER[name] ?? name]} · ${open.name}`;
  const asked = latest;
  open.refreshIn = (milliseconds) => setTimeout(() => asked === latest && !$("dialog") && show(), milliseconds);
  if (open.regrading) open.refreshIn(REGRADE_MILLISECONDS);
  const heldUp = `${counted(open.grades_held_up, "score")} could not be sent to your course.`;
  return [
    el("h2", { class: "class-name" }, open.name),
    el("nav", { class: "tabs", "aria-label": "This class" }, tabs.map(tab)),
    open.archived && el("p", { class: "banner" }, "This class is archived, so its results are frozen."),
    open.regrading > 0 && el("p", { class: "banner" }, `Regrading: ${open.regrading.toLocaleString()} to go.`),
    open.grades_held_up > 0 && name !== "passback" && el("p", { class: "banner" }, heldUp, " ", el("a", { href: open.link("passback") }, "See why")),
    await (await import(`./${name}.js`)).draw(open, ...rest),
  ];
}

addEventListener("hashchange", attempt(async () => [await show(), $("#view").scrollTo(0, 0)]));
show();
