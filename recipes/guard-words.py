"""The words that the translation guards learn: python recipes/guard-words.py DATA src/tomtat/languages/english"""

import re
import sys
from collections import Counter
from pathlib import Path

from tomtat.corpora.files import records
from tomtat.languages.english import learned
from tomtat.languages.english import negation as english_negation
from tomtat.languages.vietnamese import negation as vietnamese_negation

LOOSE = ("opensubtitles-sample", "dictionary-examples")  # their pairs are too free to count words in
MORE = ("medev-medical", "written-*")
LEAST_SEEN = 4
NEGATED_OVER = 0.3  # the share of a word's sentences, none of them with a "not", whose Vietnamese has one
COPIED_UNDER = 0.08  # the share of a word's sentences whose Vietnamese has the word itself
NAME_COPIED_UNDER = 0.7  # the same for a word with a capital

if __name__ == "__main__":
    data, output = map(Path, sys.argv[1:3])
    paths = [path for path in sorted(data.glob("translation/train/*.xz")) if not path.name.startswith(LOOSE)]
    paths += [path for name in MORE for path in sorted(data.glob(f"translation/more/{name}.jsonl.xz"))]
    seen, copied, named, kept, affirmed, negated = (Counter[str]() for _ in range(6))
    for record in (record for path in paths for record in records(path)):
        english, vietnamese = record.text("en"), record.text("vi")
        words = set(re.findall(r"(?<![\w'’])[a-z]{2,}(?![\w'’])", english))
        names = {word.lower() for word in re.findall(learned.NAME, english)}
        written = set(re.findall(r"\w+", vietnamese.lower()))
        named.update(names)
        kept.update(names & written)
        seen.update(words)
        copied.update(words & written)
        if "?" not in english and not english_negation.NEGATION.search(english):
            affirmed.update(words)
            negated.update(words if vietnamese_negation.NEGATION.search(vietnamese) else ())
    lists = {
        learned.TRANSLATED: [w for w, n in seen.items() if n >= LEAST_SEEN and copied[w] < COPIED_UNDER * n],
        learned.NEGATIVE: [w for w, n in negated.items() if n >= LEAST_SEEN - 1 and n > NEGATED_OVER * affirmed[w]],
    }
    reworded = {word for word, n in named.items() if kept[word] < NAME_COPIED_UNDER * n}
    lists[learned.REWORDED] = reworded.difference(lists[learned.TRANSLATED])
    for name, chosen in lists.items():
        (output / name).write_text("\n".join(sorted(chosen)) + "\n", "utf-8")
