// Draws one block: its words, its files and its buttons.

import { button, dialog, el, fill } from "./dom.js";
import { editor, openForm } from "./forms.js";
import { send } from "./outbox.js";

const MATHML = "http://www.w3.org/1998/Math/MathML";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const isOption = (each) => each.role === "choice" || each.role === "toggle";

export const ANKI_RATINGS = 4;

/** Return the buttons that 1 to 4 press, the worst first. Only a card's four come in that order. */
export function ratings(buttons) {
  const grades = buttons.filter((each) => each.role === "grade");
  if (grades.length) return grades.length === ANKI_RATINGS ? grades : grades.toReversed();
  return buttons.filter((each) => each.role === "confidence");
}

export function renderBlock(block) {
  if (block.kind === "you") return el("p", { class: "block you" }, block.text);
  const title = block.title && el("h2", {}, block.title);
  const text = el("div", { class: "text" }, block.spans.map(renderSpan));
  const article = el(
    "article",
    { class: `block ${block.kind} ${block.verdict ?? ""}` },
    title,
    block.why && el("p", { class: "why" }, block.why),
    text,
    block.attachments.map((each) => renderAttachment(each, block, title, text)),
  );
  return fill(article, {}, renderControls(block));
}

export function renderSpan(span) {
  switch (span.kind) {
    case "link":
      return el("a", { href: span.text, target: "_blank", rel: "noopener noreferrer" }, span.text);
    case "code":
      return el("code", {}, span.text);
    case "listing": {
      const pieces = span.tokens.map(([colour, text]) => (colour ? el("span", { class: colour }, text) : text));
      return el("pre", { tabindex: 0 }, el("code", {}, pieces));
    }
    case "math":
      return renderMath(span.math);
    default:
      return span.text;
  }
}

const renderMath = (node) =>
  fill(document.createElementNS(MATHML, node.tag), node.attributes, [node.text, node.children.map(renderMath)]);

function renderAttachment({ kind, url, name, description }, block, title, text) {
  if (kind === "sound") return el("audio", { controls: true, preload: "none", src: url, "aria-label": "Sound" });
  if (kind === "document") return el("a", { class: "button", href: url, download: name }, `Download ${name}`);
  if (kind === "chart" && block.chart) {
    const figure = el("figure", { class: "live-chart" });
    import("./chart.js")
      .then(({ drawChart }) => drawChart(figure, block.chart, title, text))
      .catch(() => figure.replaceWith(picture(url, description)));
    return figure;
  }
  return picture(url, description || "The card's picture");
}

function picture(src, alt) {
  function enlarge() {
    const box = dialog("Picture", el("img", { src, alt }), button("Close", () => box.close()));
    box.className = "enlarged";
  }
  return button(el("img", { loading: "lazy", src, alt }), enlarge, { class: "picture", title: "Enlarge" });
}

function renderControls(block) {
  const has = (purpose) => block.buttons.some((each) => each.purpose === purpose);
  const hasEditor = has("run") || (has("answer") && block.kind === "free_response");
  // A short answer is typed in the box below, and a chart has its slider.
  const isShort = block.kind === "check" && !block.spans.some((each) => each.kind === "listing");
  const isReplaced = (each) => (each.purpose && (hasEditor || isShort)) || (each.role === "adjust" && block.chart);
  const options = block.buttons.filter(isOption);
  const others = block.buttons.filter((each) => !isOption(each) && !isReplaced(each));
  const rated = ratings(block.buttons);
  others.sort((a, b) => (rated.includes(a) && rated.includes(b) ? rated.indexOf(a) - rated.indexOf(b) : 0));
  const usual = others.find((each) => each.role === "continue") ?? others.find((each) => each.role === "confirm");
  return [
    options.length > 0 && el("div", { class: "options" }, options.map(renderOption)),
    hasEditor && editor(block),
    others.length > 0 && el("div", { class: "row" }, others.map((each) => renderButton(each, rated.indexOf(each) + 1, each === usual))),
  ];
}

function renderOption(option, place) {
  const pieces = option.label.split(/`([^`\n]+)`/).map((piece, n) => (n % 2 ? el("code", {}, piece) : piece));
  const label = [el("span", { class: "letter" }, LETTERS[place]), el("span", {}, pieces)];
  return button(label, () => send({ press: option.id }), { "data-role": option.role });
}

function renderButton(each, number, isDefault) {
  const key = number ? `${number}` : each.role === "continue" && "Space";
  const press = (event) => (each.role === "form" ? openForm(each, event.currentTarget) : send({ press: each.id }));
  return button(each.label, press, { class: isDefault && "primary", "data-role": each.role, "aria-keyshortcuts": key });
}
