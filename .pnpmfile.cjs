const { UNBUNDLED } = require("./scripts/build/unbundled.cjs");

exports.hooks = {
  /** In the workspace the command depends on all that it bundles, which orders the build. Its users need none of that. */
  beforePacking(manifest) {
    if (manifest.name !== "toolshape") return manifest;
    return {
      ...manifest,
      dependencies: Object.fromEntries(UNBUNDLED.map((name) => [name, manifest.dependencies[name]])),
    };
  },
};
