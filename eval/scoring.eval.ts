import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readConllu } from "../src/formats/conllu/read.ts";
import { scoreParses } from "../src/query/scoring/scorer.ts";
import { corpusPath } from "../training/corpora.ts";
import { printTable } from "./table.ts";

const OFFICIAL_SCORER = `
import json, sys
from udtools.udeval import evaluate, load_conllu_file
scores = evaluate(*map(load_conllu_file, sys.argv[1:]))
print(json.dumps({name: [own.correct, own.gold_total, own.system_total] for name, own in scores.items()}))`;

/** A system that cuts the same characters differently: it joins sentences, and splits or fuses tokens. */
function recut(conllu: string): string {
  const sentences = readConllu(conllu).utterances;
  const blocks: string[] = [];
  for (let start = 0; start < sentences.length; start += 1 + (start % 2)) {
    const rows: string[] = [];
    let id = 0;
    for (const { tokens, analysis } of sentences.slice(start, start + 1 + (start % 2))) {
      for (const [index, { text }] of tokens.entries()) {
        const own = analysis!.words.filter(({ token }) => token === index);
        const turn = (start + index) % 7;
        const halves = /^[a-z]{3,}$/.test(text) ? [text.slice(0, 2), text.slice(2)] : [text];
        const forms = turn === 0 ? [text] : turn < 3 ? halves : own.map(({ form }) => form);
        if (forms.length > 1 && (turn % 2 || forms.join("") !== text)) {
          rows.push(`${id + 1}-${id + forms.length}\t${text}${"\t_".repeat(8)}`);
        }
        for (const [part, form] of forms.entries()) {
          const { lemma, upos, xpos, feats, head, relation } = own[part] ?? own[0]!;
          // Heads only point back, so that the result is a tree.
          const cells = [
            id + 1,
            form,
            lemma,
            upos,
            xpos,
            feats,
            id++ && (Math.min(head, id - 1) || 1),
            relation,
            "",
            "",
          ];
          rows.push(cells.map((cell) => (cell === "" ? "_" : cell)).join("\t"));
        }
      }
    }
    blocks.push(`${rows.join("\n")}\n\n`);
  }
  return blocks.join("");
}

function compare(name: string, gold: string, system: string): (string | number)[] {
  const python = process.env["UTTERLY_PYTHON"] ?? "python3";
  const official = JSON.parse(execFileSync(python, ["-c", OFFICIAL_SCORER, gold, system], { encoding: "utf8" }));
  const { metrics } = scoreParses(readConllu(readFileSync(gold, "utf8")), readConllu(readFileSync(system, "utf8")));
  const shared = Object.entries(metrics).filter(([metric]) => metric in official);
  const equal = shared.filter(
    ([metric, own]) => String([own.correct, own.gold, own.system]) === String(official[metric]),
  );
  return [
    name,
    (100 * metrics.Words.f1).toFixed(2),
    (100 * metrics.LAS.f1).toFixed(2),
    `${equal.length} of ${shared.length}`,
  ];
}

const folder = mkdtempSync(join(tmpdir(), "utterly-"));
try {
  const [unseen, talk] = [corpusPath("ud-childes", "unseen.conllu"), corpusPath("ud-adult", "gum-talk-dev.conllu")];
  writeFileSync(join(folder, "recut.conllu"), recut(readFileSync(talk, "utf8")));
  printTable(
    "Against the official scorer (pip install udtools)",
    ["System", "Words", "LAS", "Metrics with equal counts"],
    [
      compare("CAIT on unseen", unseen, corpusPath("ud-childes", "unseen.cait.conllu")),
      compare("Stanza on unseen", unseen, corpusPath("ud-childes", "unseen.stanza.conllu")),
      compare("gum-talk-dev, cut into other tokens and sentences", talk, join(folder, "recut.conllu")),
    ],
  );
} finally {
  rmSync(folder, { recursive: true });
}
