import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadConsultant } from "../../src/consultant/index.ts";
import { readBundledModel } from "../../src/node/models.ts";

const consultant = await loadConsultant(readBundledModel);

function converse(...questions) {
  const conversation = consultant.converse();
  return questions.map((question) => conversation.ask(question));
}

describe("which command does a thing", () => {
  test.each([
    ["How do I copy notes.txt to backup/?", "cp notes.txt backup/"],
    ['rename "my report.txt" to final.txt', "mv 'my report.txt' final.txt"],
    ["How can I get rid of the directory called old?", "rm -r old"],
    ["delete notes.txt in /tmp", "rm /tmp/notes.txt"],
    ["Which command shows the first 5 lines of data.csv?", "head -n 5 data.csv"],
    ["search for TODO in main.c", "grep -F TODO main.c"],
    ["find all .txt files in ~/docs", "find ~/docs -name '*.txt'"],
    ["replace cat with dog in pets.txt", "sed -i 's/cat/dog/g' pets.txt"],
    ["unpack backup.tar.gz", "tar -xf backup.tar.gz"],
    ["unzip photos.zip to ~/Pictures", "unzip photos.zip -d ~/Pictures"],
    ["copy a.txt to kim@example.org:/tmp", "scp a.txt kim@example.org:/tmp"],
    ["add kim to the docker group", "sudo usermod -aG docker kim"],
    ["kill firefox", "pkill -x firefox"],
    ["What is my IP address?", "ip address"],
    ["copy to backup/ the file a.txt", "cp a.txt backup/"],
    ["rename a.txt b.txt", "mv a.txt b.txt"],
    ["add ~/bin to my PATH", 'export PATH="$PATH":~/bin'],
    ["delete line 3 of a.txt", "sed -i '3d' a.txt"],
    ["show lines 10 to 20 of a.txt", "sed -n '10,20p' a.txt"],
    ["look for the word error in server.log", "grep -F error server.log"],
    ["list files in /tmp by size", "ls -lhS /tmp"],
    ["give everyone write access to shared.txt", "chmod a+w shared.txt"],
    ["convert a.txt from uppercase to lowercase", "tr '[:upper:]' '[:lower:]' < a.txt"],
    ["convert a.txt from lowercase to uppercase", "tr '[:lower:]' '[:upper:]' < a.txt"],
    ["how do I delte the file called fiel", "rm fiel"],
    ["move into the folder src/", "cd src/"],
    ["delete the file my notes.txt", "rm 'my notes.txt'"],
    ["pause process 1234", "kill -STOP 1234"],
    ["check disk space", "df -h"],
    ["how much disk space is left", "df -h"],
  ])("%s", (question, example) => {
    expect(consultant.ask(question).example).toBe(example);
  });

  test("every task is found by its own goal", () => {
    const missed = consultant.commands.flatMap(({ name, tasks }) =>
      tasks.filter(({ goal }) => consultant.ask(`How do I ${goal}?`).command !== name).map(({ goal }) => goal),
    );
    expect(missed).toEqual([]);
  });
});

test.each([
  ["What does grep do?", "description", "grep", /prints the lines that match/],
  ["What does ls -la do?", "description", "ls", /-l shows .*\n.*-a includes hidden/],
  ["what does the -r option of rm do", "description", "rm", /-r deletes folders/],
  ["What does -z mean in tar?", "description", "tar", /-z compresses with gzip/],
  ["What does ls -Z do?", "description", "ls", /I don't know -Z/],
  ["what is chmod 640", "description", "chmod", /owner read and write; the group read; others do nothing/],
  ["What is the syntax of cp?", "syntax", "cp", /cp \[OPTION\]\.\.\. SOURCE\.\.\. TARGET/],
  ["What do I need before using ssh?", "precondition", "ssh", /an account on the other machine/],
  ["What is a pipe?", "description", null, /feeds one command's output/],
  ["What is the difference between cp and mv?", "difference", null, /copies files[^]*moves or renames/],
  ["Can rm delete a directory?", "check", "rm", /^Yes/],
  ["Can I use ls to delete files?", "check", "rm", /^Not that I know of/],
  ["Is ls dangerous?", "danger", "ls", /destroys no data/],
  ["Is frobnicate --all safe?", "danger", null, /I don't know/],
])("%s", (question, type, command, text) => {
  expect(consultant.ask(question)).toMatchObject({ type, command, text: expect.stringMatching(text) });
});

test.each([
  "How do I bake a cake?",
  "What is a monad?",
  "How do I delete a git branch?",
  "How do I delete my instagram account?",
  "How do I turn off swap?",
  "How do I compare two strings?",
  "kill a spider",
  "whats the capital of peru",
  "constructor",
  "",
])("it does not guess at %j", (question) => {
  expect(consultant.ask(question)).toMatchObject({ command: null, text: expect.stringContaining("I don't know") });
});

test("where it knows the command and no line, it says so", () => {
  const { command, example, text } = consultant.ask("delete files larger than 1GB in a/");
  expect({ command, example }).toEqual({ command: "find", example: null });
  expect(text).toMatch(/^I don't know a line for that/);
});

test("it points to an option that speaks of what its examples lack", () => {
  expect(consultant.ask("find and delete files newer than a.txt").text).toMatch(/options may help[^]*-newer matches/);
});

describe("destroying data", () => {
  test.each([
    "echo $(rm a)",
    'echo "`rm a`"',
    "echo hi >| a.txt",
    "ls &> a.txt",
    "/bin/rm a",
    `awk '{ system("rm a") }' f`,
    'bash -c "rm a"',
    "sudo frob",
    "ls | ./frob",
    "mv -n -f a b",
    "chmod -R 777 /",
  ])("%s is never called harmless", (line) => {
    expect(consultant.ask(`Is ${line} safe?`).text).toMatch(/^(?:Take care|I can't say|That depends)/);
  });

  test.each(["sudo -u kim ls -l", "ls 2>&1 | sort", "ls > /dev/null"])("%s is", (line) => {
    expect(consultant.ask(`Is ${line} safe?`).text).toMatch(/^It destroys no data/);
  });

  test.each([
    "How do I delete a file?",
    "empty log.txt",
    "write text to a file",
    "What does find . -name core -delete do?",
    "What does ls | xargs rm do?",
    "what does sudo dd if=a of=/dev/sda do",
    "What does rsync -a --delete a b do?",
  ])("%s comes with a warning", (question) => {
    const { warnings, text } = consultant.ask(question);
    expect(warnings).not.toEqual([]);
    expect(text).toContain(`Warning: ${warnings[0]}`);
  });

  test.each(["How do I list files?", "What does cp -n a b do?", "append text to a file"])(
    "%s needs none",
    (question) => {
      expect(consultant.ask(question).warnings).toEqual([]);
    },
  );

  test.each([
    ["delete everything except notes.txt", "notes.txt"],
    ["delete all the files in docs/ but not notes.txt", "docs"],
    ["how do I not delete notes.txt", "notes.txt"],
    ["delete the folder /etc", "/etc"],
    ["delete ~", "~"],
    ["delete the folder /tmp/../etc", "/etc"],
    ["delete the last word in notes.txt", "notes.txt"],
  ])("%s offers no line that deletes %s", (question, name) => {
    expect(consultant.ask(question).example ?? "").not.toContain(name);
  });
});

describe("a line that changes anything is not filled in", () => {
  test.each([
    "delete /usr/lib",
    "delete //usr/./lib/",
    "empty /etc/passwd",
    "delete the files in ~",
    "remove /home/kim",
    "delete /*",
    "uninstall python3",
    "move a.txt to /dev/null",
    "change the owner of /usr to bob",
  ])("for the system's files or a whole home folder: %s", (question) => {
    expect(consultant.ask(question)).toMatchObject({ example: null, text: expect.stringMatching(/^I won't write/) });
  });

  test.each([
    "delete a.txt tomorrow",
    "drop a.txt in docs/",
    "forget a.txt",
    "strip a.out",
    "send a.txt to bob",
    "delete the folder that a.txt is in",
    "delete folders older than 3 days in logs/",
    "delete files older than 6 months in logs/",
    "delete 3 old files in logs/",
    "delete 3 lines of a.txt",
    "delete lines 3 and 5 of a.txt",
    "remove the permissions of a.txt",
    "replace foo with bar in the name of a.txt",
    "add a.txt to the top of b.txt",
    "there is a typo in a.txt, how do I remove it",
    "delete a blank line from a.txt",
    "delete every 3rd line from a.txt",
    'replace one "cat" with "dog" in a.txt',
    "in docs/, how do I delete a.txt",
    "how do I delete *.txt? I only want the old ones gone",
    "delete *.log, the new ones",
    "delete what a.txt has",
    "should I delete a.txt",
    "delete ! a.txt",
    "copy a.txt <- b.txt",
    "make a.txt private because bob should still read it",
    "run a.sh? no thanks, I want to read it first",
  ])("where part of the question is not accounted for: %s", (question) => {
    expect(consultant.ask(question).example).toBeNull();
  });

  test.each([
    ["delete a file in logs/"],
    ["delete files like a.txt"],
    ["delete the home folder of user bob"],
    ["remove the settings of the package vlc"],
    ["remove the link to a.txt"],
    ["add a.txt to b.zip"],
    ["combine a.txt and b.txt into a.txt"],
    ["rename *.txt to *.md"],
    ["replace foo with bar in a.docx"],
    ["sort a.txt", "save that to a.txt"],
    ["search for error in app.log", "delete it"],
    ["find the largest file in logs/", "delete it"],
    ["show the owner of a.txt", "remove it"],
    ["compare a.txt and b.txt", "delete it"],
    ["compress a.txt", "delete it"],
    ["show the last 5 lines of a.txt", "delete that"],
    ["list *.txt", "delete that one"],
    ['show lines that do not contain "x" in a.txt', "delete them"],
    ["I have a.txt and b.txt, how do I delete it"],
    ["delete a.txt", "I need b.txt"],
    ["delete a.txt", "but b.txt"],
    ["delete a.txt", "b.txt is important"],
  ])("where what it acts on is in doubt: %s", (...questions) => {
    expect(converse(...questions).at(-1).example).toBeNull();
  });

  test.each([
    "merge a.txt into b.txt",
    "copy a.txt into b.txt",
    "move a.txt to b.zip",
    "change a.jpg to a.png",
    "change a.csv to a.json",
    "undelete a.txt",
    "rename a.jpg to .png",
    "join *.txt into all.txt",
    "delete a.txt's contents",
    "delete the folder $DIR/",
    "delete lines 5 to 3 from a.txt",
    "kill process 0",
    "kill the process on 8080",
  ])("where the line would lose what the user means to keep: %s", (question) => {
    expect(consultant.ask(question).example).toBeNull();
  });
});

test("a follow-up that loses the folder deletes nothing in the current one", () => {
  expect(converse("delete the folder old/", "only the pdfs")[1].example ?? "").not.toMatch(/rm|delete/);
});

test("a word that is added to a request to destroy something stops the line from being filled in", () => {
  const { small } = JSON.parse(readFileSync("models/consultant/words.json", "utf8"));
  const english = readFileSync("models/consultant/english.txt", "utf8").split("\n").slice(3000);
  const harmless = /^(?:again|also|too|instead|how|so|well)$/;
  const word = fc.oneof(fc.constantFrom(...small), fc.constantFrom(...english)).filter((own) => !harmless.test(own));
  const request = fc.constantFrom("delete a.txt", "move a.txt to b/", "delete the blank lines in a.txt", "kill 1234");
  const joint = fc.constantFrom(" ", ", ", ", the ", " if ", " because ");
  fc.assert(
    fc.property(request, joint, word, (own, between, added) => {
      const { example, warnings } = consultant.ask(own + between + added);
      expect(warnings.length ? example : null).not.toEqual(expect.stringMatching(/a\.txt|1234/));
    }),
    { seed: 21, numRuns: 200 },
  );
});

test.each(["is logs/ empty?", "is a.txt junk", "did my script delete a.txt"])(
  "%s asks how things are, and is shown no way to destroy them",
  (question) => expect(consultant.ask(question).warnings).toEqual([]),
);

describe("a chatty message", () => {
  test.each([
    ["Hi all! Total beginner here. How do I count the words in a.txt? Thanks in advance!", "wc -w a.txt"],
    ["how do u delte a.txt lol", "rm a.txt"],
    ["show the last 3 lines of a.log, it goes on for miles", "tail -n 3 a.log"],
    ["my aunt sent me a.zip, how do I unpack it?", "unzip a.zip"],
    ["my fan is so loud, something must be hammering the processor", "top"],
    ["hi there, sorry, quick question: how do I delete old.log? thanks!", "rm old.log"],
    ["I have a file called a.txt and I want to rename it to b.txt", "mv a.txt b.txt"],
    ["on windows I would right click to see how big the folder is", "du -sh"],
    ["how to know how many core has my server", "lscpu"],
    ["make a folder called lol", "mkdir lol"],
    ['search for "wat u" in a.txt', "grep -F 'wat u' a.txt"],
  ])("%s", (question, example) => {
    expect(consultant.ask(question).example).toBe(example);
  });

  test("gets a pattern, and not its names, in a line that was only guessed at and changes things", () => {
    const { example, text } = consultant.ask("the teacher insists on a zip of the folder essays/ by noon");
    expect(example).toBeNull();
    expect(text).toMatch(/If you want to .*zip[^]*zip -r ARCHIVE.zip FILE/);
  });
});

test.each([
  [["How do I get out of vim?"], /Esc[^]*:wq[^]*:q!/],
  [["edit a.txt", "how do I leave it?"], /Ctrl\+X/],
  [["bash: ./go.sh: Permission denied"], /chmod \+x/],
  [["why do I get permission denied"], /ls -l[^]*sudo/],
  [["my friend said to run rm -rf / to speed things up, is that safe?"], /^Take care/],
  [["I keep seeing grep everywhere, what does it actually do"], /^`grep` prints/],
  [["ls", "a guy told me to run :(){ :|:& };: is that safe"], /^I don't know/],
  [["How do I delete a line in vim?"], /dd cuts a line/],
  [["my program has frozen"], /Ctrl\+C[^]*kill -9/],
  [["How do I avoid deleting a file?"], /rm -i[^]*backup/],
  [["How do I recover a deleted file?"], /no undo[^]*backup/],
  [["I overwrote my essay with cp, is it lost?"], /no undo/],
  [["delete a.txt", "can I undo that?"], /no undo/],
  [['search for "permission denied" in a.log'], /grep -F 'permission denied' a.log/],
])("advice on %j", (questions, text) => {
  expect(converse(...questions).at(-1).text).toMatch(text);
});

describe("a conversation", () => {
  test("follows up on the last answer", () => {
    const [, folders, meaning, danger] = converse(
      "How do I copy a file?",
      "and for folders?",
      "what do you mean?",
      "does that delete it?",
    );
    expect(folders.example).toBe("cp -r FOLDER TARGET");
    expect(meaning.text).toMatch(
      /cp -r FOLDER TARGET[^]*-r copies folders[^]*Put your own in place of FOLDER and TARGET/,
    );
    expect(danger.text).toMatch(/^No, .*overwrites/);
    expect(converse("How do I remove a file?", "does that delete it?")[1].text).toMatch(/^Yes/);
  });

  test.each([
    [['add "call mum" to a.txt', "show me"], "cat a.txt"],
    [["sort a.txt", "without the duplicates"], "sort -u a.txt"],
    [["how much disk space is left", "who wrote hamlet", "and what is using most of it"], "du -h -d 1 . | sort -h"],
    [["log in to kim@example.org", "how do I get out again"], "exit"],
  ])("reads %j by what came before", (questions, example) => {
    expect(converse(...questions).at(-1).example).toBe(example);
  });

  test("asks more of the same command", () => {
    expect(converse("how do I see what's in a directory", "with sizes")[1].example).toBe("ls -lh");
  });

  test("keeps the user's names while they still apply", () => {
    const answers = converse(
      "show the first 5 lines of a.csv",
      "and the last?",
      "what about b.csv",
      "how do I delete it?",
    );
    expect(answers.map(({ example }) => example)).toEqual([
      "head -n 5 a.csv",
      "tail -n 5 a.csv",
      "tail -n 5 b.csv",
      "rm b.csv",
    ]);
    expect(converse("delete a.txt", "and for folders?")[1].example).toBe("rm -r FOLDER");
  });

  test("has nothing for a follow-up to refer to at its start", () => {
    expect(consultant.ask("does that delete it?").text).toMatch(/don't know what that refers to/);
  });

  test("keeps its topic past a question that it could not answer, but changes nothing on the strength of it", () => {
    const after = (question) => converse("show a.txt", "frobnicate b.txt", question)[2];
    expect(after("is that safe?").command).toBe("cat");
    expect(after("count the words in it").example).toBe("wc -w a.txt");
    expect(after("delete it")).toMatchObject({ example: null, text: expect.stringContaining("Which file") });
  });

  test("takes a name as the answer to its question", () => {
    const answers = converse("delete a.txt or b.txt", "b.txt");
    expect(answers.map(({ example }) => example)).toEqual([null, "rm b.txt"]);
  });

  test("grows terser for an expert, and never drops a warning", () => {
    const answers = converse(
      "list files",
      "count the lines in a file",
      "show free memory",
      "sort a file",
      "delete a folder",
    );
    expect(answers[0].user.fullness).toBe("normal");
    expect(answers[4].user.fullness).toBe("terse");
    expect(answers[4].text).toMatch(/^ +rm -r FOLDER\nWarning: [^\n]*$/);
  });

  test("grows fuller on the topic that the user struggles with, and not on others", () => {
    const answers = converse(
      "copy a file",
      "what do you mean?",
      "I don't understand",
      "move a file",
      "show free memory",
    );
    expect(answers.map(({ intention }) => intention)).toEqual([
      "information",
      "explanation",
      "explanation",
      "information",
      "information",
    ]);
    expect(answers[3].text.length).toBeGreaterThan(consultant.ask("move a file").text.length);
    expect(answers[4].text).toBe(consultant.ask("show free memory").text);
  });

  test("counts the same request in other words as a repetition", () => {
    const conversation = consultant.converse();
    conversation.ask("How do I delete a folder?");
    conversation.ask("remove a directory");
    expect(conversation.matrix).toMatchObject({
      labels: ["information", "repetition"],
      pairs: [
        [0, 1],
        [0, 0],
      ],
    });
  });
});

test("a file that only holds what is to go is never deleted", () => {
  expect(consultant.ask("remove foo from a.txt").example).toBe("sed -i 's/foo//g' a.txt");
  for (const question of ["remove the file from a.zip", "delete the name in a.txt", "delete b.txt from a.tar"])
    expect(consultant.ask(question).text).not.toMatch(/rm .*a\.\w+/);
});

test.each(["it.txt", "/srv/it/a.txt", "fix-it.txt"])("the name %s holds no pronoun", (name) => {
  expect(converse("how do I delete user bob", `delete ${name}`)[1].example).toBe(`rm ${name}`);
});

describe("what is said around a request to destroy something", () => {
  test.each([
    "delete the files in logs/ since I only need the newest",
    "delete the files in logs/, so I can keep the newest",
    "delete the files in logs/, because they are older than a week",
    "delete the files in logs/, just one",
    "delete *.log because some are empty",
    "replace cat with dog in a.txt because the first one is wrong",
    "copy a.txt to b.txt so I can keep both contents",
    "move a.txt to b.txt so I can have two copies",
  ])("may narrow it: %s", (question) => expect(consultant.ask(question).example).toBeNull());

  test.each([
    ["delete a.txt because I don't need it anymore", "rm a.txt"],
    ["make a.sh executable so I can run it", "chmod +x a.sh"],
  ])("does not stand in the way of: %s", (question, line) => expect(consultant.ask(question).example).toBe(line));

  test.each([
    "I have a file. How do I delete it?",
    "I made a script, how do I delete it?",
    "my friend sent me a file, how do I delete it",
  ])("can bring in another thing for 'it' to be: %s", (question) => {
    expect(converse("show a.txt", question)[1].text).not.toContain("a.txt");
  });
});

test.each([
  ["delete a.txt", "undo that"],
  ["delete a.txt", "restore it"],
  ["rename a.txt to b.txt", "undo that"],
])("after %j, %j is not taken as a request to overwrite the file", (...questions) => {
  const [, { example, text }] = converse(...questions);
  expect([example, text]).toEqual([null, expect.stringContaining("no undo")]);
});
