import type { Tinypool } from "tinypool";

/** Processes, not threads: the native runtime is not safe to load twice in one process, and a crash stays contained. */
export async function startPool(workers: number, concurrentTasksPerWorker = 1): Promise<Tinypool> {
  const pool = new (await import("tinypool")).Tinypool({
    filename: new URL("./worker.js", import.meta.url).href,
    runtime: "child_process",
    serialization: "advanced",
    // With room for a whole transcript among the young objects, few of them have to be copied.
    execArgv: [...process.execArgv, "--max-semi-space-size=32"],
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker,
  });
  // A dead worker's task is rejected, and dealt with there.
  return pool.on("error", () => {});
}
