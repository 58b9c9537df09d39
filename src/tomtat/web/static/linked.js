// A result beside its source, in which a phrase and the words that it came from light up together.
// Offsets count code points. A link is [output start, output end, source start, source end].

import { element } from "./dom.js";
import { said } from "./language.js";

// The text, which starts at `offset`, in runs that are each within the same marks: {start, end, id}.
function runs(text, offset, marks) {
  const letters = Array.from(text);
  const within = (place) => Math.min(Math.max(place - offset, 0), letters.length);
  const cuts = [...new Set([0, letters.length, ...marks.flatMap(({ start, end }) => [within(start), within(end)])])];
  cuts.sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => ({
    text: letters.slice(cuts[index], end).join(""),
    ids: marks.filter((mark) => mark.start - offset < end && mark.end - offset > cuts[index]).map(({ id }) => id),
  }));
}

// The two ends of a sentence's links. Links from the same phrase share an id, which starts with `name`.
export function ends(name, links) {
  return {
    output: links.map(([start, end]) => ({ start, end, id: `${name}-${start}` })),
    source: links.map(([phrase, , start, end]) => ({ start, end, id: `${name}-${phrase}` })),
  };
}

export function outputNodes(text, offset, marks) {
  return runs(text, offset, marks).map((run) => {
    const tabindex = /[\p{L}\p{N}]/u.test(run.text) ? 0 : undefined;
    return element("span", run.ids.length ? { "data-links": run.ids.join(" "), tabindex } : { class: "unlinked" }, run.text);
  });
}

export function sourceNodes(sentence, marks, dropped = []) {
  const all = [...marks, ...dropped.map(([start, end]) => ({ start, end }))];
  return runs(sentence.text, sentence.start, all).map(({ text, ids }) => {
    if (ids.some(Boolean)) return element("span", { "data-links": ids.filter(Boolean).join(" ") }, text);
    return ids.length ? element("del", {}, text) : text;
  });
}

export class SourcePane {
  #places = new Map();

  constructor(documents, language) {
    const parts = documents.flatMap(({ name, paragraphs }, number) => [
      name && element("h3", { class: "name" }, name),
      ...paragraphs.map((paragraph) => this.#paragraph(paragraph, number)),
    ]);
    this.node = element("div", { class: "pane", lang: language, tabindex: 0 }, parts);
  }

  #paragraph(paragraph, number) {
    if (!paragraph) return element("p", { class: "gap" }, "[…]");
    const sentences = paragraph.sentences.flatMap(({ start, text }) => {
      this.#places.set(`${number}:${start}`, element("span", {}, text));
      return [this.#places.get(`${number}:${start}`), " "];
    });
    return element(paragraph.kind === "heading" ? "h3" : "p", { class: paragraph.kind }, sentences);
  }

  mark(sentence, marks, dropped) {
    const place = this.#places.get(`${sentence.document ?? 0}:${sentence.start}`);
    place.className = "used";
    place.replaceChildren(...sourceNodes(sentence, marks, dropped));
  }

  reveal(node) {
    const [inner, outer] = [node.getBoundingClientRect(), this.node.getBoundingClientRect()];
    const [top, bottom] = [Math.max(outer.top, 0), Math.min(outer.bottom, innerHeight)];
    if (bottom > top && (inner.top < top || inner.bottom > bottom)) this.node.scrollBy(0, inner.top - top - (bottom - top) / 3);
  }
}

export function sideBySide(tools, content, pane) {
  const root = element(
    "div",
    { class: "sides" },
    element("section", {}, element("div", { class: "bar" }, said("h2", {}, "summary"), tools), content),
    element("section", { class: "source" }, element("div", { class: "bar" }, said("h2", {}, "source")), pane.node),
  );

  function light(target) {
    for (const node of root.querySelectorAll(".lit")) node.classList.remove("lit");
    const ids = target?.closest("[data-links]")?.dataset.links.split(" ") ?? [];
    const nodes = ids.flatMap((id) => [...root.querySelectorAll(`[data-links~="${id}"]`)]);
    for (const node of nodes) node.classList.add("lit");
    const inPane = nodes.find((node) => pane.node.contains(node));
    if (inPane && !pane.node.contains(target)) pane.reveal(inPane);
  }

  for (const type of ["pointerover", "focusin"]) root.addEventListener(type, (event) => light(event.target));
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && light(null));
  return root;
}
