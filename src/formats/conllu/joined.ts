import { withoutFolders } from "../file-names.ts";

/** A file's name without its folders or extension, which its sentences' ids begin with. */
export const stemOf = (name: string): string => withoutFolders(name).replace(/\.[^.]*$/, "");

/** Keeps ids distinct where the sentences of `a/x.cha` and `b/x.cha` go on one stream: the second has `x-1_2`. */
export function distinctIds(): (conllu: string, name: string, part: string | undefined) => string {
  const uses = new Map<string, number>();
  return (conllu, name, part = "") => {
    const key = `${stemOf(name)}#${part}`;
    const count = (uses.get(key) ?? 0) + 1;
    uses.set(key, count);
    return count > 1 ? conllu.replace(/^# sent_id = .*/gm, `$&_${count}`) : conllu;
  };
}
