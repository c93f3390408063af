// Run a job of in_pyodide.py in the pinned Pyodide: a JSON request in, a JSON answer out.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { job, args, library } = await json(process.stdin);
try {
  // The same source gives the same bytes; tracebacks name lines but not columns, which are bulky.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ stdLibURL: library, stdout: console.error, env });
  python.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
  const answer = python.globals.get(job)(...args.map((arg) => python.toPy(arg)));
  process.stdout.write(JSON.stringify(answer.toJs()));
} catch (error) {
  console.error(error.message); // Node would quote the line, which is all of Pyodide
  process.exitCode = 1;
}
