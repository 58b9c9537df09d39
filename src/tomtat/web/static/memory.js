// The third view: the corrections and terms that the translator follows.

import { download, element } from "./dom.js";
import { button, said } from "./language.js";
import { attempt, call, get, remember } from "./server.js";

const PAGE = 50;

// Gives a function that reads the list again.
export function startMemory(view) {
  const selectors = ["form", ".status", "[type=search]", ".count", ".entries", ".more"];
  const [form, status, search, count, list, more] = selectors.map((selector) => view.querySelector(selector));
  const { kind, en, vi } = form.elements;
  let latest;

  async function load(offset = 0) {
    const request = (latest = get(`api/memory?${new URLSearchParams({ search: search.value, offset, limit: PAGE })}`));
    const { total, entries } = await request;
    if (request !== latest) return;
    if (!offset) list.replaceChildren();
    list.append(...entries.map(row));
    count.replaceChildren(said("span", {}, "entries", total));
    more.hidden = list.children.length >= total;
  }

  function add(entry) {
    return attempt(status, async () => {
      await remember(entry);
      await load();
      if (en.value === entry.en) en.value = vi.value = "";
      return said("p", { class: "done" }, "added");
    });
  }

  function remove(entry) {
    return attempt(status, async () => {
      await call(`api/memory/${entry.id}`, { method: "DELETE" });
      await load();
      return element("p", { class: "done" }, said("span", {}, "removed"), " ", button("undo", () => add(entry), { class: "plain" }));
    });
  }

  function edit(entry) {
    [kind.value, en.value, vi.value] = [entry.kind, entry.en, entry.vi];
    vi.focus();
  }

  function row(entry) {
    return element(
      "li",
      {},
      said("span", { class: "note" }, entry.kind),
      element("span", { lang: "en" }, entry.en),
      entry.vi ? element("span", { lang: "vi" }, entry.vi) : said("span", { class: "note" }, "unchanged"),
      element("span", { class: "actions" }, button("edit", () => edit(entry), { class: "plain" }), button("remove", () => remove(entry), { class: "plain" })),
    );
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    add({ kind: kind.value, en: en.value, vi: vi.value });
  });
  search.addEventListener("input", () => attempt(status, load));
  more.addEventListener("click", () => attempt(status, () => load(list.children.length)));
  for (const exporter of view.querySelectorAll("[data-export]")) {
    const wanted = exporter.dataset.export;
    const save = async () => download(`tomtat-${wanted}s.csv`, await (await call(`page/export?kind=${wanted}`)).blob());
    exporter.addEventListener("click", () => attempt(status, save));
  }
  return () => attempt(status, load);
}
