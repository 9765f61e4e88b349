import fc from "fast-check";
import { expect, test } from "vitest";
import { splitClitics } from "../../src/english/clitics.ts";
import { loadParser } from "../../src/node/index.ts";
import { featureOf } from "../../src/transcript/words.ts";

const parser = await loadParser({ runtime: "native" });
const formsOf = (text) => text.split(" ").flatMap(splitClitics);
const parse = async (text) => (await parser.parse([formsOf(text)]))[0].words;
const wordIn = async (text, form) => (await parse(text)).find((word) => word.form === form);

const VOCABULARY = "the a dog Mummy you is 's n't want to go and that what in , . ? blorking 42 é 犬 constructor".split(
  " ",
);
const sentence = (lengths) => fc.array(fc.constantFrom(...VOCABULARY), lengths);

function expectTree(words) {
  expect(words.filter(({ head }) => head === 0).map(({ relation }) => relation)).toEqual(["root"]);
  expect(words.filter(({ relation }) => relation === "root")).toHaveLength(1);
  const reachesRoot = (position) => words.some(() => (position = words[position - 1].head) === 0);
  expect(words.every((_, index) => reachesRoot(index + 1))).toBe(true);
}

test("a plain sentence gets its tags, lemmas and tree", async () => {
  const words = await parse("she's washing the cups .");
  expect(words.map(({ upos, lemma, head, relation }) => `${upos} ${lemma} ${head} ${relation}`)).toEqual([
    "PRON she 3 nsubj",
    "AUX be 3 aux",
    "VERB wash 0 root",
    "DET the 5 det",
    "NOUN cup 3 obj",
    "PUNCT . 3 punct",
  ]);
  expect(words[4].feats).toBe("Number=Plur");
});

test.each([
  ["I'm hungry .", "I be hungry ."],
  ["I’m hungry .", "I be hungry ."],
  ["it won't fit .", "it will not fit ."],
  ["there's a cat .", "there be a cat ."],
  ["you gotta go .", "you get to go ."],
  ["the teacher's hat fell .", "the teacher 's hat fall ."],
  ["you 've gon na win .", "you have go to win ."],
  ["he's been running .", "he have be run ."],
  ["what's he want ?", "what do he want ?"],
  ["you'd already eaten it .", "you have already eat it ."],
  ["I'd like two geese .", "I would like two goose ."],
  ["let's see Ben .", "let we see Ben ."],
  ["what are you doin' ?", "what be you do ?"],
  ["he's talkin about a raisin .", "he be talk about a raisin ."],
  ["he's got a lorry , hasn't he ?", "he have get a lorry , have not he ?"],
  ["I ain't got one .", "I have not get one ."],
  ["it's broked .", "it be break ."],
  ["I dont know .", "I do not know ."],
  ["he goed home .", "he go home ."],
  ["I see two mouses .", "I see two mouse ."],
  ["she is glorping it .", "she be glorp it ."],
])("the lemmas of %s", async (text, lemmas) => {
  expect((await parse(text)).map(({ lemma }) => lemma).join(" ")).toBe(lemmas);
});

test.each([
  ["the dog's tired .", "'s", "cop"],
  ["the dog's running .", "'s", "aux"],
  ["I like the dog's ball .", "'s", "case"],
  ["that is Daddy's .", "'s", "case"],
  ["me want it .", "me", "nsubj"],
  ["come here , Ben .", "Ben", "vocative"],
])("in %s, %s is %s", async (text, form, relation) => {
  expect((await wordIn(text, form)).relation).toBe(relation);
});

test("a child's regular past is a past, and a verb takes its subject's person and number", async () => {
  expect(featureOf(await wordIn("yesterday I falled down .", "falled"), "Tense")).toBe("Past");
  expect((await wordIn("they jumped in and ran away .", "ran")).feats).toContain("Number=Plur|Person=3");
});

test("a pronoun keeps the case that it was said in", async () => {
  expect(featureOf(await wordIn("her going home .", "her"), "Case")).toBe("Acc");
});

test.each(["don't pull .", "Adam , don't throw sticks .", "don't be silly ."])("%s is a command", async (text) => {
  expect(featureOf(await wordIn(text, "do"), "Mood")).toBe("Imp");
});

test("a past with a subject and an object is no participle, unless it has an auxiliary", async () => {
  expect(await wordIn("I brought some toys .", "brought")).toMatchObject({
    xpos: "VBD",
    feats: "Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin",
  });
  expect((await wordIn("I've brought some toys .", "brought")).xpos).toBe("VBN");
});

test("a verb that is spelled in full is no abbreviation", async () => {
  expect(featureOf(await wordIn("what do you want to play with today ?", "want"), "Abbr")).toBeUndefined();
});

test("a bare verb with no subject is a command", async () => {
  const words = await parse("go ahead and tell me .");
  expect(words.filter(({ upos }) => upos === "VERB").map((verb) => featureOf(verb, "Mood"))).toEqual(["Imp", "Imp"]);
});

test.each(["Tom want a drink .", "he go there .", "it don't fit ."])(
  "the bare verb of %s has no number",
  async (text) => {
    const verb = (await parse(text))[1];
    expect([verb.upos === "VERB" || verb.upos === "AUX", featureOf(verb, "Number")]).toEqual([true, undefined]);
  },
);

test.each([
  ["Mommy is here .", "Mommy", "PROPN"],
  ["I want Mom .", "Mom", "PROPN"],
  ["where is daddy ?", "daddy", "PROPN"],
  ["the mommy is sad .", "mommy", "NOUN"],
  ["I see my mom .", "mom", "NOUN"],
])("in %s, %s is %s", async (text, form, upos) => {
  expect((await wordIn(text, form)).upos).toBe(upos);
});

test.each([
  ["kitty sleeping .", "nsubj root", "NOUN VERB"],
  ["baby cry .", "nsubj root", "NOUN VERB"],
  ["me like trucks .", "nsubj root obj", "PRON VERB NOUN"],
  ["me no like it .", "nsubj advmod root obj", "PRON ADV VERB PRON"],
  ["that Fraser spoon .", "nsubj nmod:poss root", "PRON PROPN NOUN"],
  ["puppy hop .", "nsubj root", "NOUN VERB"],
  ["they washing they hands .", "nsubj root nmod:poss obj", "PRON VERB PRON NOUN"],
  ["we call it a building .", "nsubj root obj det xcomp", "PRON VERB PRON DET NOUN"],
  ["John 's was red .", "nsubj case cop root", "PROPN PART AUX ADJ"],
  ["I see a boy running .", "nsubj root det obj acl", "PRON VERB DET NOUN VERB"],
  ["fire truck .", "compound root", "NOUN NOUN"],
  ["swimming pool .", "compound root", "NOUN NOUN"],
  ["Mommy sock .", "nmod:poss root", "PROPN NOUN"],
])("a toddler's %s", async (text, relations, tags) => {
  const words = (await parse(text)).slice(0, -1);
  expect(words.map(({ relation }) => relation).join(" ")).toBe(relations);
  expect(words.map(({ upos }) => upos).join(" ")).toBe(tags);
});

test("any words get one tree, lemmas and confidences", async () => {
  await fc.assert(
    fc.asyncProperty(sentence({ minLength: 1, maxLength: 120, size: "max" }), async (forms) => {
      const [{ words }] = await parser.parse([forms]);
      expect(words.map(({ form }) => form)).toEqual(forms);
      expect(words.every(({ lemma, upos, confidence }) => lemma && upos && confidence >= 0 && confidence <= 1)).toBe(
        true,
      );
      expectTree(words);
    }),
    { numRuns: 40 },
  );
});

test("an unpunctuated turn of 2,000 words is parsed clause by clause", async () => {
  const words = await parse(Array(250).fill("and then she put it in the box").join(" "));
  expectTree(words);
  const attached = words.filter(
    (word, index) => word.form === "she" && word.relation === "nsubj" && word.head === index + 2,
  );
  expect(attached).toHaveLength(250);
});

test("a parse is the same alone, in any batch and on any number of threads", async () => {
  const sentences = [3, 14].flatMap((length) => fc.sample(sentence({ minLength: length, maxLength: length }), 100));
  const together = await (await loadParser({ runtime: "native", threads: 2 })).parse(sentences);
  const single = await loadParser({ runtime: "native" });
  for (const [index, forms] of sentences.entries()) expect((await single.parse([forms]))[0]).toEqual(together[index]);
});

test("WebAssembly gives the same analyses as the native runtime", async () => {
  const sentences = ["where did you put my shoes ?", "I think it's under the bed .", "no ."].map(formsOf);
  const withoutConfidence = (parses) => parses.map(({ words }) => words.map((word) => ({ ...word, confidence: 0 })));
  const wasm = await loadParser({ runtime: "wasm" });
  expect(withoutConfidence(await wasm.parse(sentences))).toEqual(withoutConfidence(await parser.parse(sentences)));
});
