// Starts the Pyodide in a folder, on the page or in a worker.
export async function startPyodide(folder) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${folder}/pyodide.js`),
    import(`${folder}/pyodide.asm.js`),
  ]);
  return loadPyodide({ indexURL: folder, createPyodideModule });
}
