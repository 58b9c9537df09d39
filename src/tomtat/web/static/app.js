// Starts the page, and shows the view that the address names.

import { startDecompose } from "./decompose.js";
import { startLanguage } from "./language.js";
import { startMemory } from "./memory.js";
import { startSummarize } from "./summarize.js";

const STARTS = { summarize: startSummarize, decompose: startDecompose, memory: startMemory };

const views = [...document.querySelectorAll("[data-view]")].map((node) => {
  const name = node.dataset.view;
  return { node, hash: `#${name}`, refresh: STARTS[name](node) };
});

function showView() {
  const shown = views.find(({ hash }) => hash === location.hash) ?? views[0];
  for (const view of views) {
    view.node.hidden = view !== shown;
    document.querySelector(`nav [href="${view.hash}"]`).ariaCurrent = view === shown ? "page" : null;
  }
  shown.refresh?.();
}

startLanguage();
showView();
addEventListener("hashchange", showView);
