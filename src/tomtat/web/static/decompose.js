// The second view: where each phrase of someone's summary came from.

import { element } from "./dom.js";
import { documentForm } from "./inputs.js";
import { said, warnings } from "./language.js";
import { ends, outputNodes, sideBySide, SourcePane, sourceNodes } from "./linked.js";
import { Problem } from "./server.js";

export function startDecompose(view) {
  documentForm(view, "page/decomposition", fields, show);
}

function fields({ summary }) {
  if (!summary.value.trim()) throw new Problem("noSummary");
  return { summary: summary.value };
}

function show(result) {
  const pane = new SourcePane(result.documents, result.sourceLanguage);
  const marks = new Map(); // of each source sentence, which several sentences of the summary may share
  const cards = result.sentences.map((sentence, number) => {
    const { output, source } = ends(`d${number}`, sentence.links);
    for (const origin of sentence.sources) {
      marks.set(origin.start, [...(marks.get(origin.start) ?? []), ...source]);
      pane.mark(origin, marks.get(origin.start));
    }
    return element(
      "article",
      { class: "card traced" },
      element("p", { class: "output", lang: result.language }, outputNodes(sentence.text, sentence.start, output)),
      warnings(sentence.warnings),
      sentence.sources.map((origin) => element("p", { class: "original", lang: result.sourceLanguage }, sourceNodes(origin, source))),
    );
  });
  return [sideBySide([], [...warnings(result.warnings), ...cards, said("p", { class: "note" }, "howToCheck")], pane)];
}
