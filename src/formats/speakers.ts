import { memoised } from "../models/cache.ts";
import { readAge } from "../transcript/age.ts";
import type { Participant } from "../transcript/model.ts";
import { slipIn } from "../transcript/shared-ends.ts";
import { OLDEST_CHILD_MONTHS } from "./ages.ts";

export const TARGET_CHILD = "Target_Child";
export const INVESTIGATOR = "Investigator";

const RELATIVE_OF = "(?:.{1,30}['’]s )?";
const LABELS_BY_ROLE = {
  [TARGET_CHILD]: ["chi?|child|target[ _]child|client|student|pupil|patient"],
  [INVESTIGATOR]: [
    "inv|investigator|exa?|examiner|int|interviewer|experimenter|researcher|assessor|tester|evaluator",
    "slp|slt|therapist|speech(?:[ -]language)? (?:therapist|pathologist)|(?:student |graduate )?clinician",
    // The Corpus of Regional African American Language calls its interviewers `DCA_int_01` and so on.
    String.raw`[a-z]{3}_int_\d+`,
  ],
  Mother: [`mot|${RELATIVE_OF}(?:mother|mom|mum|mommy|mummy)`],
  Father: [`fat|${RELATIVE_OF}(?:father|dad|daddy)`],
  Teacher: ["teacher|educator|practitioner"],
  // `FA1` and `MA1` are a female and a male adult in the ACLEW scheme for ELAN.
  Adult: [
    "adu|adult|parent|caregiver|carer|grand(?:ma|pa|mother|father)|woman|tutor|moderator|facilitator",
    String.raw`(?:mr|mrs|ms|dr)\.? \S+(?: \S+)?`,
    String.raw`[fm]a\d`,
  ],
};
/** An adult may have a number. A numbered child is one of several, and so is no target. */
const ROLES = Object.entries(LABELS_BY_ROLE).map(([role, labels]) => {
  const number = role === TARGET_CHILD ? "" : String.raw`(?: ?\d)?`;
  return [role, new RegExp(String.raw`^(?:${labels.join("|")})${number}(?: \(.*\))?$`, "i")] as const;
});

const ADULT_ROLE =
  /^(?:investigator|mother|father|parent|teacher|adult|therapist|clinician|doctor|care(?:taker|giver)|grand[mfp]\w+)$/i;

const isAdultRole = (role = ""): boolean => ADULT_ROLE.test(role);

export function isAdult({ code, role, name, ageMonths }: Participant): boolean {
  return isAdultRole(role) || isAdultRole(roleOf(name ?? code)) || ageMonths! > OLDEST_CHILD_MONTHS;
}

/** Whether a label alone shows that its speaker is no child. */
export const isAdultLabel = (label = ""): boolean => /^e$/i.test(label) || isAdultRole(roleOf(label));

/** The CHAT role that a label such as `Child` or `SLP` names. */
export const roleOf = (label: string): string | undefined => knownRole(label) || undefined;

const knownRole = memoised((label) => ROLES.find(([, labels]) => labels.test(label))?.[0] ?? "");

const SHORT_FORMS = new Map(
  Object.entries({ c: "child", ch: "child", chi: "child", e: "examiner", ex: "examiner", exa: "examiner" }),
);
/** Labels that are typed so often, and are so unlike any name, that a near miss is a slip. */
const OFTEN_MISTYPED = ["Child", "Examiner", "Clinician", "Therapist", "Interviewer", "Student"];

function mistyped(label: string): string | undefined {
  // An examinee is no examiner, and the students are not the student.
  return /^\p{Lu}\p{Ll}+(?<!ee|[dnrt]s)$/u.test(label)
    ? OFTEN_MISTYPED.find((own) => label === own || slipIn(label, own))
    : undefined;
}

/** `Lily (3;2)`, `Mom (laughing)` and `Kit (he/him) (Guest)` have asides. */
export function splitLabel(typed: string): { label: string; asides: string[] } {
  const whole = typed.normalize("NFKC").replace(/(?<=.)[.:]$/, "");
  const [, label = whole, rest = ""] = /^([^()[\]]*[^()[\] ])((?: ?[([][^()[\]]*[)\]])+)$/.exec(whole) ?? [];
  return { label, asides: (rest.match(/[^()[\]]+(?=[)\]])/g) ?? []).map((aside) => aside.trim()) };
}

/** One key for all the ways in which a label is typed. */
export const keyOf = memoised((label) => splitLabel(label).label.toLowerCase());

/** The people behind typed labels. `Child`, `child`, `C` and `Chld` are one person, spelled as they first were. */
export class Speakers {
  readonly #byKey = new Map<string, Participant>();
  readonly #byTyped = new Map<string, Participant>();
  /** What follows a label in brackets and tells its bearer from others. */
  readonly #marks = new Map<string, string>();
  readonly #shortForms = new Map(SHORT_FORMS);

  /** Given every turn's label, it can tell where `C` is a clinician who talks with `Child`. */
  constructor(turns: string[] = []) {
    const labels = turns.map(keyOf);
    for (const initial of ["c", "e"]) {
      const others = labels.filter((label) => label !== initial);
      const isDialogue = others.length > 1 && labels.length - others.length > 1;
      const role = roleOf(SHORT_FORMS.get(initial)!);
      if (isDialogue && others.every((label) => roleOf(label) === role)) this.#shortForms.delete(initial);
    }
  }

  participant(typed: string): Participant {
    if (!this.#byTyped.has(typed)) this.#byTyped.set(typed, this.#identify(typed));
    return this.#byTyped.get(typed)!;
  }

  #identify(typed: string): Participant {
    const { label, asides } = splitLabel(typed);
    const [ageMonths] = asides.flatMap((aside) => (aside.includes(";") ? (readAge(aside) ?? []) : []));
    const mark = asides.find((aside) => /^[\p{Lu}\d][^;/]*(?<!ing)$/u.test(aside) && !roleOf(aside));
    const lower = label.toLowerCase().replaceAll(". ", " ");
    const meant = mistyped(label);
    let [key, code] = [this.#shortForms.get(lower) ?? meant?.toLowerCase() ?? lower, meant ?? label];
    // `Child (Ann)` and `Child (Ben)` are two people.
    if (mark && (this.#marks.get(key) ?? mark) !== mark) [key, code] = [`${key} (${mark})`, `${label} (${mark})`];
    if (mark) this.#marks.set(key, mark);
    const participant = this.#byKey.get(key) ?? { code };
    // `Dana (SLP)` and `Dana Roe, SLP` give a role after the name, and `Child (Ann)` a name after the role.
    const [role] = [meant ?? label, ...asides, label.split(/, | [-–|] /).at(-1)!].flatMap((own) => roleOf(own) ?? []);
    const name = roleOf(label) || /^\p{Lu}{1,3}$/u.test(label) ? mark : undefined;
    this.#byKey.set(key, Object.assign(participant, role && { role }, name && { name }, ageMonths && { ageMonths }));
    return participant;
  }

  list(): Participant[] {
    const everyone = [...this.#byKey.values()];
    // Beside a child or a client, a student is a clinician in training.
    const student = this.#byKey.get("student");
    if (student && everyone.some((other) => other !== student && other.role === TARGET_CHILD)) student.role = "Student";
    // Beside anyone else who may be a child, the talk must show which is.
    else if (student && everyone.some(({ role, code }) => !role && code !== "E" && code)) delete student.role;
    return everyone;
  }
}
