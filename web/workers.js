// Runs the game's jobs, each in a worker that has its own copy of the game.

import { files } from "./folder.js";
import * as storage from "./storage.js";

/**
 * @typedef {{id: number, entry: number, request: Uint8Array, reads: string[], banned: number[],
 *   worker?: Worker, isCancelled?: boolean}} Job
 * @typedef {{units?: number, note?: string, answer?: Uint8Array, writes?: Array[], crash?: string, script?: number}} News
 */

/** More than a few cores, so that a quick job does not wait for slow ones. */
const MOST_BUSY = 6;
const MOST_IDLE = 2;
/** A worker hears nothing while it works. A job that is about to end is spared the cost of a new one. */
const GRACE_MS = 150;

/** @type {Map<number, Job>} */
const jobs = new Map();
/** @type {Worker[]} */
const idle = [];
let module, source, game, showFault;

/**
 * @param {import("./download.js").Parts} parts
 * @param {typeof import("./battlesim.js")} exports
 * @param {(cause: string) => void} onFault
 */
export function prepareWorkers(parts, exports, onFault) {
  [module, game, showFault] = [parts.module, exports, onFault];
  source = URL.createObjectURL(parts.workerSource);
}

function newWorker() {
  const worker = new Worker(source, { type: "module" });
  worker.onerror = (event) => showFault(event.message ?? "this page may not start workers");
  worker.postMessage(module);
  return worker;
}

function startWaitingJobs() {
  for (const job of [...jobs.values()].slice(0, MOST_BUSY).filter((job) => !job.worker)) {
    const { entry, request, reads, banned } = job;
    const isRead = ([path]) => reads.some((place) => path === place || path.startsWith(`${place}/`));
    const lent = reads.length > 0 ? [...files].filter(isRead) : [];
    job.worker = idle.pop() ?? newWorker();
    job.worker.onmessage = ({ data }) => hear(job, data);
    job.worker.postMessage({ entry, request, banned, lent });
  }
}

/** @param {Job} job @param {News} news */
function hear(job, { units, note, answer, writes, crash, script }) {
  if (units !== undefined) return game.job_advanced(job.id, units, note);
  answer && idle.length < MOST_IDLE ? idle.push(job.worker) : job.worker.terminate();
  job.worker = undefined;
  if (job.isCancelled) {
    jobs.delete(job.id);
  } else if (answer) {
    jobs.delete(job.id);
    writes.forEach(([change, ...details]) => storage[change](...details));
    game.job_answered(job.id, answer);
  } else if (script !== undefined) {
    // The job starts again in a sound worker, where that script forfeits.
    job.banned.push(script);
  } else {
    return showFault(crash);
  }
  startWaitingJobs();
}

/** @param {number} id @param {number} entry @param {Uint8Array} request @param {string[]} reads */
export function startJob(id, entry, request, reads) {
  jobs.set(id, { id, entry, request: request.slice(), reads, banned: [] });
  startWaitingJobs();
}

/** @param {number} id */
export function cancelJob(id) {
  const stop = () => {
    const worker = jobs.get(id)?.worker;
    if (worker) worker.onmessage = null;
    worker?.terminate();
    jobs.delete(id);
    startWaitingJobs();
  };
  const job = Object.assign(jobs.get(id), { isCancelled: true });
  job.worker ? setTimeout(stop, GRACE_MS) : stop();
}
