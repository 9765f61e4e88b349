import { fchmodSync, fchownSync, fstatSync, realpathSync, statSync, type BigIntStats } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../transcript/diagnostics.ts";
import { STANDARD_INPUT, statIfThere, type Input } from "./inputs.ts";

/** Sets who may use a new file, given its descriptor and the file that it replaces. */
export type AccessRule = (descriptor: number, replaced: BigIntStats | undefined) => void;

const [OWNER, GROUP, OTHERS] = [0o700, 0o070, 0o007];
const [GROUP_READS, OTHERS_READ] = [0o040, 0o004];
const [GROUP_ENTERS, OTHERS_ENTER] = [0o010, 0o001];

type Access = NonNullable<Input["access"]>;

function changeOwner(descriptor: number, uid: number, gid: number): boolean {
  try {
    fchownSync(descriptor, uid, gid);
    return true;
  } catch {
    return false;
  }
}

/** Disks such as memory sticks keep no modes, and may refuse to set one. */
function changeMode(descriptor: number, mode: number): void {
  try {
    fchmodSync(descriptor, mode);
  } catch (error) {
    if (!/^(?:EPERM|ENOTSUP|ENOSYS)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

/** Those of a path and the folders above it that keep some people out, each as the access of a file as private. */
function closedFolders(path: string): Access[] {
  const closed: Access[] = [];
  try {
    for (let place = realpathSync(path); dirname(place) !== place; place = dirname(place)) {
      const stats = statSync(place);
      const { mode, gid } = stats;
      if (stats.isDirectory() && !(mode & OTHERS_ENTER))
        closed.push({ mode: mode & GROUP_ENTERS ? GROUP_READS : 0, gid });
    }
  } catch {
    // The file has gone since it was read, and only its own mode is known.
  }
  return closed;
}

const isAsClosedAs = (one: Access, other: Access): boolean =>
  !one.mode || (one.mode === other.mode && one.gid === other.gid);

/** What guards the sources: their own modes, and any closed folder that has no equal around the output. */
function limitsOf(sources: Pick<Input, "access" | "path">[], output: string): Access[] {
  const shelters = closedFolders(statIfThere(output) ? output : dirname(output));
  return sources.flatMap(({ access, path }) => {
    const folders = access && path !== STANDARD_INPUT ? closedFolders(path) : [];
    const left = folders.filter((folder) => !shelters.some((shelter) => isAsClosedAs(shelter, folder)));
    return access ? [access, ...left] : [];
  });
}

/** Lets nobody read `output` who could not read each of its sources, and the file that it replaces. */
export function noMoreReadableThan(sources: Pick<Input, "access" | "path">[], output: string): AccessRule {
  return (descriptor, replaced) => {
    const limits = limitsOf(sources, output);
    let mode = 0o666 & ~process.umask();
    if (replaced) {
      mode = Number(replaced.mode) & 0o777;
      limits.push({ mode, gid: Number(replaced.gid) });
      changeOwner(descriptor, -1, Number(replaced.gid));
    }
    const restricted = limits.filter((limit) => !(limit.mode & OTHERS_READ));
    if (restricted[0]) {
      const { gid } = restricted[0];
      const isShared = restricted.every((limit) => limit.mode & GROUP_READS && limit.gid === gid);
      mode &= isShared && changeOwner(descriptor, -1, gid) ? OWNER | GROUP : OWNER;
    }
    if (limits.some((limit) => !(limit.mode & GROUP_READS))) mode &= OWNER | OTHERS;
    changeMode(descriptor, mode);
  };
}

/** For a file that is edited in place. */
export const asBefore: AccessRule = (descriptor, replaced) => {
  if (!replaced) return;
  const [uid, gid] = [Number(replaced.uid), Number(replaced.gid)];
  const own = fstatSync(descriptor);
  if ((own.uid !== uid || own.gid !== gid) && !changeOwner(descriptor, uid, gid)) {
    throw new InputError("Replacing this file would change its owner or group.", "Write the result elsewhere with -o.");
  }
  changeMode(descriptor, Number(replaced.mode) & 0o7777);
};
