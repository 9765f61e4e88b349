// The process that `omissions.ts` waits for.
import { buffer } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import { findOmissions } from "../omissions/find.ts";
import { loadOmissionModel } from "../omissions/tagger/tagger.ts";
import { openModels } from "./models.ts";
import type { OmissionsTask } from "./omissions.ts";

const { transcript, rule, files }: OmissionsTask = deserialize(await buffer(process.stdin));
const model = await loadOmissionModel(openModels({}, files && (async (name) => files.get(name)!)));
process.stdout.write(serialize(await findOmissions(transcript, model, rule)));
