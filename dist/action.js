require("./part-engine-flags.js").tuneEngine();
Promise.resolve().then(() => require("./part-main.js")).then(({ main }) => main());
