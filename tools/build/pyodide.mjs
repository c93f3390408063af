// Run a job of inside.py in the pinned Pyodide: a JSON request in, a JSON answer out.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { job, args, library } = await json(process.stdin);
const python = await loadPyodide({ stdLibURL: library, stdout: console.error, env: { PYTHONHASHSEED: "0" } });
python.runPython(readFileSync(new URL("inside.py", import.meta.url), "utf8"));
try {
  const answer = python.globals.get(job)(...args.map((arg) => python.toPy(arg)));
  process.stdout.write(JSON.stringify(answer.toJs()));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
