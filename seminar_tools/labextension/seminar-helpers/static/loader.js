// What `seminar lab` changes in JupyterLab. No setting can do these things.
//
// Browsers are told to keep an extension's files for a year. So this file must be renamed, here
// and in package.json, whenever it changes. The parts are fetched anew each time.
(() => {
  const PARTS = ["running.js", "figures.js", "links.js"];
  const here = document.currentScript.src;
  let shared;

  function loadPart(name) {
    return import(new URL(`${name}?${Date.now()}`, here));
  }

  async function loadPackage(name) {
    const [version] = Object.values(shared[`@jupyterlab/${name}`]);
    const unpack = await version.get();
    return unpack();
  }

  async function makePlugin() {
    const parts = await Promise.all(PARTS.map(loadPart));
    const packages = await Promise.all(["notebook", "cells", "apputils"].map(loadPackage));
    const jupyterlab = Object.assign({}, ...packages);
    return {
      id: "seminar-helpers:plugin",
      autoStart: true,
      requires: [jupyterlab.INotebookTracker],
      activate(app, notebooks) {
        for (const part of parts) part.activate(app, notebooks, jupyterlab);
      },
    };
  }

  // JupyterLab hands an extension its shared packages, and then asks it for a module of plugins.
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["seminar-helpers"] = {
    init(packages) {
      shared = packages;
    },
    async get() {
      const plugin = await makePlugin();
      return () => ({ __esModule: true, default: plugin });
    },
  };
})();
