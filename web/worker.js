// A worker's own code. It follows battlesim.js and folder.js in one module, and so has their names.

const REPORT_MS = 100;
let lastReport = 0;
/** @type {string | undefined} */
let panic;
/** The job's changes to files, which the page makes when it has the answer. @type {Array[]} */
let writes;

globalThis.host = {
  readFile, modifiedAt, pathsFrom,
  /** @param {string} path @param {Uint8Array | undefined} bytes */
  setFile(path, bytes) {
    putFile(path, bytes);
    writes.push(["setFile", path, files.get(path)?.bytes]);
  },
  /** @param {string} path @param {string} line */
  appendLine(path, line) {
    writes.push(["appendLine", path, line]);
  },
  /** @param {number} units @param {string} note */
  reportProgress(units, note) {
    if (performance.now() - lastReport < REPORT_MS) return;
    lastReport = performance.now();
    postMessage({ units, note });
  },
  /** @param {string} cause */
  showFault(cause) {
    panic = cause;
  },
};

onmessage = ({ data: module }) => {
  initSync({ module });
  onmessage = ({ data: { entry, request, banned, lent } }) => {
    writes = [];
    lent.forEach(([path, file]) => files.set(path, file));
    try {
      const answer = serve_job(entry, request, Uint32Array.from(banned));
      postMessage({ answer, writes }, [answer.buffer]);
      files.clear();
    } catch (error) {
      postMessage({ crash: panic ?? error.message, script: running_script() });
    }
  };
};
