import { readdirSync, readFileSync } from "node:fs";
import { readTranscript } from "../../src/formats/registry.ts";
import { findProgressives, fitProgressives, type Progressive } from "../../src/progressives/index.ts";
import { bundledModels } from "../../src/node/models.ts";
import { parseAsMeasured } from "../../src/pipeline/as-measured.ts";
import { parseTranscript } from "../../src/pipeline/parse.ts";
import { fitAsTable } from "../../src/report/progressives-fit.ts";
import type { Parser } from "../../src/parser/parser.ts";
import type { Transcript } from "../../src/transcript/model.ts";
import { corpusPath } from "../../training/corpora.ts";
import { printTable } from "../table.ts";
import { share } from "./share.ts";
import { taggedQuestions } from "./tag-reference.ts";

const read = (...path: string[]): Promise<Transcript> =>
  readTranscript(readFileSync(corpusPath(...path)), { name: path.at(-1) });

const zeroRate = (rows: Progressive[]): string =>
  share(rows.filter(({ auxiliary }) => auxiliary === "zero").length, rows.length);

function rates(corpus: string, rows: Progressive[]): string[] {
  return [
    corpus,
    zeroRate(rows.filter(({ person, interrogative }) => person === 2 && interrogative)),
    zeroRate(rows.filter(({ person, plural, interrogative }) => person === 1 && !plural && !interrogative)),
    zeroRate(rows),
    zeroRate(rows.filter(({ zeroSubject }) => !zeroSubject)),
  ];
}

/** Repeats the corpus study of Caines and Buttery (2010) on the BNC's conversations and on written English. */
export async function measureProgressives(parser: Parser): Promise<void> {
  const spoken: Progressive[] = [];
  const reference: { zero: boolean; ours: Progressive | undefined }[] = [];
  const start = process.cpuUsage();
  for (const name of readdirSync(corpusPath("bnc", "xml")).sort()) {
    const transcript = await read("bnc", "xml", name);
    const rows = findProgressives(await parseAsMeasured(transcript, parser, bundledModels));
    // A sentence may have been cut in C-units, so a verb is known by its sentence and its spelling.
    const byVerb = new Map(rows.toReversed().map((row) => [`${row.sentence} ${row.verb}`, row]));
    const asked = new Map(rows.filter(({ person }) => person === 2).map((row) => [`${row.sentence} ${row.verb}`, row]));
    for (const utterance of transcript.utterances) {
      for (const { token, zero } of taggedQuestions(utterance)) {
        const key = `${utterance.id} ${utterance.tokens[token]!.text}`;
        reference.push({ zero, ours: asked.get(key) ?? byVerb.get(key) });
      }
    }
    spoken.push(...rows);
  }
  const { user, system } = process.cpuUsage(start);

  const right = reference.filter(({ zero, ours }) => ours && (ours.auxiliary === "zero") === zero);
  const zeros = reference.filter(({ zero }) => zero);
  const coded = right.filter(({ ours }) => ours!.person === 2 && ours!.interrogative);
  printTable(
    "Second-person progressive questions, against the corpus's tags",
    ["Measure", "Result"],
    [
      ["Found and classed rightly", share(right.length, reference.length)],
      ["Of the zero ones", share(right.filter(({ zero }) => zero).length, zeros.length)],
      ["Not found", share(reference.filter(({ ours }) => !ours).length, reference.length)],
      ["Also coded second-person and interrogative", share(coded.length, reference.length)],
      ["Zero rate by the tags", share(zeros.length, reference.length)],
      ["CPU seconds for all the texts", ((user + system) / 1e6).toFixed(0)],
    ],
  );

  const written: Progressive[] = [];
  for (const name of ["ewt-train.conllu", "ewt-dev.conllu", "gum-written-train.conllu"]) {
    written.push(...findProgressives(await parseTranscript(await read("ud-adult", name), parser)));
  }
  printTable(
    "Zero auxiliaries",
    ["Corpus", "Second-person questions", "First-person singular statements", "All", "All with a subject"],
    [rates("BNC conversation", spoken), rates("EWT and written GUM", written)],
  );
  console.log(`\n${fitAsTable(fitProgressives(spoken))}`);
}
