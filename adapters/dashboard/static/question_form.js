// The form for a question of any kind, beside a preview of it as a learner would see it.

import { ask, button, el, replace } from "/static/dom.js";
import { guard, lines, newPartId, repeating, withoutEmpty } from "./form_parts.js";
import { area, checkbox, field, fileButton, input, note, select, tick } from "./parts.js";
import { previewPane } from "./preview.js";

export const KINDS = {
  choice: "Multiple choice",
  multi: "Several right options",
  text: "Short answer",
  number: "Number",
  interval: "Interval",
  expression: "Algebraic expression",
  free: "Written answer",
  recall: "Flashcard",
  sql: "SQL query",
  python: "Python function",
};
const MAX_OPTIONS = 8;
const code = { class: "code", rows: 5, spellcheck: "false" };
const ANSWER_HELP = {
  number: "A number, or a sum to work out, such as 12 / 5.",
  interval: "Such as (1.5, 4) or [0, inf).",
  expression: "Such as 2x + 1. Anything equal to it is right.",
  free: "Without a language model, learners mark these themselves, so they don't count in assignments.",
  recall: "Learners mark these themselves, so they don't count in assignments.",
};
/** The fields that belong to some kinds and not to others. */
const OF_A_KIND = { answer: null, also: null, wrong: null, options: null, rubric: null, tables: null, data: null, ordered: null, calls: null, exact: null, tolerance: null, decimals: null };

export function editQuestion(draft, topicId, question) {
  const old = question?.fields ?? { id: newPartId("q") };
  const known = draft.topics.flatMap((each) => each.fields.misconceptions ?? []);
  const kind = select(Object.entries(KINDS), old.kind ?? "choice", { onchange: () => showKind({ ...old, ...readKind() }) });
  const topic = select(draft.topics.map(({ fields }) => [fields.id, fields.title]), topicId);
  const difficulty = select([["easy", "Easy"], ["medium", "Medium"], ["hard", "Hard"]], old.difficulty ?? "medium");
  const [prompt, hint, solution] = [area(old.prompt, { required: true, rows: 3 }), area(old.hint), area(old.solution)];
  const [pictures, readPictures] = pictureField(draft, "Add a picture", old.pictures);
  const [answerPictures, readAnswerPictures] = pictureField(draft, "Add a picture to the answer", old.answer_pictures);
  const [numbers, readNumbers] = randomNumbers(old);
  const ofKind = el("div");
  let readKind;

  function showKind(values) {
    const hasOptions = kind.value === "choice" || kind.value === "multi";
    const [fields, reader] = (hasOptions ? optionFields : typedFields)(kind.value, values, known);
    replace(ofKind, fields);
    readKind = reader;
  }

  function read() {
    const own = { ...OF_A_KIND, ...readKind() };
    const shown = (own.wrong ?? []).map((each) => each.misconception).filter(Boolean);
    const isKept = known.some((each) => each.id === old.misconception) && (shown.includes(old.misconception) || !shown.length);
    return withoutEmpty({
      ...old,
      ...own,
      ...readNumbers(),
      kind: kind.value,
      difficulty: difficulty.value,
      misconception: isKept ? old.misconception : shown[0],
      steps: kind.value === "number" ? old.steps : null,
      prompt: prompt.value,
      hint: hint.value,
      solution: solution.value,
      pictures: readPictures(),
      answer_pictures: readAnswerPictures(),
    });
  }

  function complete() {
    const fields = read();
    const options = [fields.answer, ...(fields.kind === "multi" ? (fields.also ?? []) : []), ...(fields.wrong ?? []).map((each) => each.answer)];
    if (!fields.prompt?.trim()) throw new Error("Write the question.");
    if (!fields.answer) throw new Error(["choice", "multi"].includes(fields.kind) ? "Mark an option as right." : "Give the answer.");
    if (["choice", "multi"].includes(fields.kind) && options.length < 2) throw new Error("Give at least two options.");
    return fields;
  }

  showKind(old);
  const more = [field("Hint", hint, "An answer given after a hint doesn't count towards a pass."), answerPictures, el("div", { class: "pair" }, field("Topic", topic), field("Difficulty", difficulty)), numbers];
  const fields = el("div", {}, field("Kind", kind), field("Question", prompt), pictures, ofKind, field("Why that is the answer", solution), el("details", {}, el("summary", {}, "More"), more));
  const body = el("div", { class: "beside" }, fields, previewPane(draft, fields, complete));
  const save = () => draft.save("PUT", "/questions", { topic: topic.value, question: complete() }, question?.seen ?? "");
  const box = ask(question ? "Edit this question" : "New question", body, "Save", save);
  box.className = "wide";
  guard(box);
}

/** Return the fields that explain a wrong answer, and a function that reads them. */
function mistakeFields({ feedback, misconception }, known) {
  const said = input(feedback, { maxlength: 2000 });
  const shows = select([["", "None"], ...known.map((each) => [each.id, each.name])], misconception);
  const fields = el("div", {}, field("Feedback if chosen", said), known.length > 0 && field("Misconception it shows", shows));
  return [fields, () => withoutEmpty({ feedback: said.value, misconception: shows.value })];
}

function optionFields(kind, old, known) {
  const right = [old.answer, ...(old.kind === "multi" && kind === "multi" ? (old.also ?? []) : [])].filter(Boolean);
  const given = [...right.map((answer) => ({ answer, isRight: true })), ...(old.wrong ?? [])];
  if (old.options) given.sort((a, b) => old.options.indexOf(a.answer) - old.options.indexOf(b.answer));
  while (given.length < (old.wrong ? 2 : 3)) given.push({ isRight: !given.length });
  function option(value) {
    const text = area(value.answer, { rows: 1, "aria-label": "Option" });
    const isRight = el("input", { type: kind === "multi" ? "checkbox" : "radio", name: "right", checked: Boolean(value.isRight) });
    const [mistake, readMistake] = mistakeFields(value, known);
    mistake.classList.add("if-wrong");
    const read = () => ({ isRight: isRight.checked, answer: text.value.trim(), ...readMistake() });
    return [[el("div", { class: "field" }, text), tick("This is right", isRight), mistake], read];
  }
  const [options, readOptions] = repeating("Options", "option", given, option, MAX_OPTIONS);
  const keepsOrder = checkbox(old.options);
  function read() {
    const all = readOptions().filter((each) => each.answer);
    const [answer, ...also] = all.filter((each) => each.isRight).map((each) => each.answer);
    const wrong = all.filter((each) => !each.isRight).map(({ isRight, ...rest }) => rest);
    return { kind, answer, also, wrong, options: keepsOrder.checked ? all.map((each) => each.answer) : null };
  }
  return [[options, tick("Keep the options in this order", keepsOrder)], read];
}

function typedFields(kind, old, known) {
  const isCode = kind === "sql" || kind === "python";
  const answer = area(old.answer, { required: true, rows: kind === "free" ? 3 : 1, ...(isCode && code) });
  const fields = [field(isCode ? "A right solution" : kind === "free" ? "A good answer" : "Answer", answer, ANSWER_HELP[kind])];
  const readers = [() => ({ kind, answer: answer.value, also: old.kind === kind ? old.also : null })];
  const add = (shown, read) => [fields.push(shown), readers.push(read)];
  function addLines(name, label, help, attributes) {
    const box = area(old[name]?.join("\n"), attributes);
    add(field(label, box, help), () => ({ [name]: box.value === box.defaultValue ? old[name] : lines(box.value) }));
  }
  if (kind === "text") {
    addLines("also", "Other right answers, one a line", "Capitals and small typos are forgiven anyway.");
    const exact = checkbox(old.exact?.length);
    add(tick("Capitals and accents must match", exact), () => ({ exact: exact.checked ? (old.exact ?? ["case", "accents"]) : null }));
  }
  if (kind === "number" || kind === "interval") {
    const [decimals, tolerance] = [input(old.decimals ?? 2, { type: "number", min: 0, max: 8, required: true }), input(old.tolerance, { type: "number", min: 0, step: "any" })];
    const shown = el("div", { class: "pair" }, field("Decimal places", decimals), field("May be off by", tolerance, "If blank, one in the last place."));
    add(shown, () => ({ decimals: Number(decimals.value), tolerance: tolerance.value === "" ? null : Number(tolerance.value) }));
  }
  if (kind === "free") addLines("rubric", "What a good answer must say, one point a line", "", { required: true, rows: 3 });
  if (kind === "python") addLines("calls", "Calls to test it with, one a line", "Such as double(3). The solution gives the right results.", { ...code, required: true });
  if (kind === "sql") {
    const [tables, ordered] = [area(old.tables, { ...code, required: true }), checkbox(old.ordered)];
    const script = ({ text }, box = area(text, { ...code, required: true })) => [field("INSERT statements", box), () => box.value];
    const [data, readData] = repeating("Rows to test on. Learners see the first set", "set of rows", (old.data ?? ["", ""]).map((text) => ({ text })), (each) => script(each), 8);
    add([field("CREATE TABLE statements", tables), data, tick("The order of the rows matters", ordered)], () => ({ tables: tables.value, data: readData(), ordered: ordered.checked }));
  }
  if (kind !== "recall" && kind !== "free") {
    function expected(value) {
      const [text, [mistake, readMistake]] = [area(value.answer, { rows: 1, ...(isCode && code) }), mistakeFields(value, known)];
      return [[field("Wrong answer", text), mistake], () => ({ answer: text.value.trim(), ...readMistake() })];
    }
    const [wrong, readWrong] = repeating("Wrong answers that you expect", "wrong answer", old.wrong ?? [], expected, 20);
    add(wrong, () => ({ wrong: readWrong().filter((each) => each.answer) }));
  } else readers.push(() => ({ wrong: old.kind === kind ? old.wrong : null }));
  return [fields, () => Object.assign({}, ...readers.map((read) => read()))];
}

/** Edit the plain ranges of a template. Its other draws and its formulas are kept as they are. */
function randomNumbers(old) {
  const draws = Object.entries(old.draw ?? {});
  const isPlain = ([, span]) => !Array.isArray(span) && !span.count;
  function range([name, span] = ["", {}]) {
    const number = (value) => input(value, { type: "number", step: "any", required: true });
    const [called, from, to] = [input(name, { required: true, pattern: "[A-Za-z]\\w*" }), number(span.from), number(span.to)];
    const fields = el("div", { class: "pair" }, field("Name", called), field("From", from), field("To", to));
    return [fields, () => [called.value, { ...span, from: Number(from.value), to: Number(to.value) }]];
  }
  const [ranges, readRanges] = repeating("Numbers that change each time", "number", draws.filter(isPlain).map((draw) => ({ draw })), (each) => range(each.draw), 12);
  const help = note("Name one n, write {n} in the question, and use n in the answer, as in 2 * n.");
  function read() {
    const draw = Object.fromEntries([...readRanges().filter(([name]) => name), ...draws.filter((each) => !isPlain(each))]);
    const order = (name) => (draws.findIndex(([each]) => each === name) + 1 || Infinity);
    const names = Object.keys(draw).sort((a, b) => order(a) - order(b) || 0);
    return { draw: names.length ? Object.fromEntries(names.map((name) => [name, draw[name]])) : null };
  }
  return [[ranges, help], read];
}

function pictureField(draft, label, given = []) {
  let keys = [...given];
  const [holder, problem] = [el("div", { class: "row pictures" }), el("span", { class: "problem", role: "alert" })];
  function show(changed) {
    keys = changed;
    const thumbnail = (key) => [el("img", { class: "thumbnail", src: draft.picture(key), alt: "The picture" }), button("Remove", () => show(keys.filter((each) => each !== key)), { class: "quiet" })];
    replace(holder, keys.map(thumbnail), fileButton(label, upload, { accept: "image/*" }), problem);
    holder.dispatchEvent(new Event("input", { bubbles: true }));
  }
  async function upload(file) {
    try {
      problem.textContent = "";
      show([...new Set([...keys, (await draft.call("POST", "/pictures/files", file)).id])]);
    } catch (error) {
      problem.textContent = error.message;
    }
  }
  show(keys);
  return [holder, () => keys];
}
