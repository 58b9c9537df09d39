// The first view: a summary beside its source, each sentence open to correction.

import { copy, download, element } from "./dom.js";
import { documentForm } from "./inputs.js";
import { button, said, say, warnings } from "./language.js";
import { ends, outputNodes, sideBySide, SourcePane, sourceNodes } from "./linked.js";
import { attempt, remember, settings } from "./server.js";

export function startSummarize(view) {
  documentForm(view, "page/summary", fields, show);
}

function fields({ size, to, query, reduce }) {
  const length = size.value === "headline" ? { headline: true } : { sentences: size.value };
  return { ...length, to: to.value, query: query.value.trim(), reduce: reduce.checked };
}

function show(summary) {
  const pane = new SourcePane(summary.documents, summary.sourceLanguage);
  const cards = summary.sentences.map((sentence, number) => new Card(summary, sentence, `s${number}`, pane));
  const text = () => cards.map((card) => card.form.text).join("\n");
  const status = element("span", { role: "status", class: "note" });
  const tools = [
    status,
    button("copy", () => attempt(status, () => copy(text()).then(() => said("span", {}, "copied")))),
    button("download", () => download(say("fileName"), new Blob([text(), "\n"], { type: "text/plain;charset=utf-8" }))),
  ];
  const content = [...warnings(summary.warnings), ...cards.map((card) => card.node), said("p", { class: "note" }, "howToRead")];
  return [sideBySide(tools, content, pane)];
}

// The text, with a word in bold unless the other text has it beside one of the same neighbours.
function withChanges(text, other) {
  const bare = (sentence) => ["", ...sentence.toLowerCase().replace(/[,.;:]/g, "").split(" "), ""];
  const [words, others] = [bare(text), bare(other)];
  const pairs = new Set(others.map((word, i) => `${others[i - 1]} ${word}`));
  const known = (i) => pairs.has(`${words[i]} ${words[i + 1]}`);
  return text.split(" ").flatMap((word, i) => [i > 0 && " ", known(i) || known(i + 1) ? word : element("b", {}, word)]);
}

class Card {
  constructor(summary, { source, forms }, name, pane) {
    Object.assign(this, { summary, source, forms, name, pane });
    this.translated = summary.language !== summary.sourceLanguage;
    this.body = element("div");
    this.drawer = element("div", { class: "drawer" });
    this.status = element("div", { role: "status", class: "status" });
    this.choose = button("alternatives", () => this.#toggle(this.choose, this.#alternatives()), { class: "plain" });
    this.correct = button("correct", () => this.#toggle(this.correct, this.#editor()), { class: "plain" });
    this.correct.hidden = true;
    settings().then(({ memory }) => (this.correct.hidden = !(memory && this.translated)));
    const actions = element("div", { class: "actions" }, this.choose, this.correct, this.#place());
    this.node = element("article", { class: "card" }, this.body, actions, this.drawer, this.status);
    this.#show(forms[0]);
  }

  #place() {
    const { documents } = this.summary;
    const name = documents.length > 1 && documents[this.source.document].name;
    const page = this.source.page && said("span", {}, "page", this.source.page);
    return element("span", { class: "note" }, name && element("bdi", {}, name), name && page && ", ", page);
  }

  #show(form) {
    this.form = form;
    const { output, source } = ends(this.name, form.links);
    const differs = form.text !== this.source.text;
    this.body.replaceChildren(
      element("p", { class: "output", lang: this.summary.language }, outputNodes(form.text, 0, output)),
      ...warnings(form.warnings),
      differs ? element("p", { class: "original", lang: this.summary.sourceLanguage }, sourceNodes(this.source, source, form.dropped)) : "",
    );
    this.pane.mark(this.source, source, form.dropped);
    this.choose.hidden = this.forms.length < 2;
    this.#toggle();
  }

  // Opens this button's content beneath the sentence, or closes it if it is open.
  #toggle(opener, content) {
    const opening = opener && opener.ariaExpanded !== "true";
    for (const each of [this.choose, this.correct]) each.ariaExpanded = Boolean(opening && each === opener);
    this.drawer.replaceChildren(opening ? content : "");
    this.status.replaceChildren();
    this.drawer.querySelector("textarea")?.focus({ preventScroll: true });
    if (opening) this.drawer.scrollIntoView({ block: "nearest" });
  }

  #alternatives() {
    const choice = (form) => {
      const onclick = () => this.#adopt(form, this.choose);
      const text = element("span", { lang: this.summary.language }, withChanges(form.text, this.form.text));
      return element("li", {}, element("button", { type: "button", onclick }, text), warnings(form.warnings));
    };
    const choices = this.forms.filter((form) => form !== this.form).map(choice);
    return element("div", {}, said("p", { class: "note" }, "chooseOne"), element("ul", { class: "choices" }, choices));
  }

  #editor() {
    const field = element("textarea", { rows: 3, lang: "vi", maxlength: 5000 }, this.form.text);
    const onsubmit = (event) => {
      event.preventDefault();
      this.#adopt(this.#typed(field.value.normalize().split(/\s+/).join(" ").trim()), this.correct);
    };
    const cancel = () => {
      this.#toggle();
      this.correct.focus();
    };
    return element(
      "form",
      { onsubmit },
      element("label", {}, said("span", {}, "correctLabel"), element("q", { lang: "en" }, this.form.english), field),
      element("div", { class: "actions" }, said("button", { type: "submit", class: "primary" }, "save"), button("cancel", cancel)),
    );
  }

  // Nothing says which typed word is which, so the whole leads to all the English that was kept.
  #typed(text) {
    if (text === this.form.text) return { ...this.form, warnings: [] };
    const links = this.form.links.map(([, , start, end]) => [0, Array.from(text).length, start, end]);
    return { ...this.form, text, links, warnings: [] };
  }

  #adopt(form, opener) {
    return attempt(this.status, async () => {
      const kept = !this.correct.hidden;
      if (kept) await remember({ kind: "sentence", en: form.english, vi: form.text });
      this.forms = [form, ...this.forms.filter((other) => other.text !== form.text)];
      this.#show(form);
      opener.focus();
      return kept ? said("p", { class: "done" }, "saved") : "";
    });
  }
}
