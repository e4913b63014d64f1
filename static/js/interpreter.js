// What pyscript.toml names as the interpreter: the Pyodide that boot.js is already starting.
// boot.js reports a failed start, so PyScript is then left waiting.
export const loadPyodide = () => demon.python.catch(() => new Promise(() => {}));
