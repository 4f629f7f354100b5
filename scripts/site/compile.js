/** Runs compile.py in Pyodide: node compile.js STAGE PARTS */

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/stage", process.argv[2]);
pyodide.mountNodeFS("/parts", process.argv[3]);
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
