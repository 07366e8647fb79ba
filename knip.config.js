// An `entry` is a file that is run, compiled or loaded by its path, so that no import leads to it.
export default {
  ignore: ["fixtures/**"],
  ignoreBinaries: ["bwrap", "micromamba", "nginx", "openssl", "script", "unshare"],
  // Tests start the reference servers by their paths.
  ignoreDependencies: ["@modelcontextprotocol/server-.+"],
  // An install from git gets only the root's dependencies. A test keeps them equal to the packages' own.
  ignoreIssues: { "package.json": ["dependencies"] },
  // The sandbox's build embeds files and packages by imports such as "guest:./file.ts".
  compilers: { ts: (text) => text.replace(/from "(bundle|bytes|guest|library):/g, 'from "') },
  workspaces: {
    // The examples of wiki/agents.md are run in this package.
    "packages/agents": { ignoreDependencies: ["@anthropic-ai/sdk", "openai"] },
    "packages/cli": { entry: ["test/support/*-server.ts"] },
    "packages/examples": {
      entry: ["src/typia-server/main.ts"],
      // The manual's examples are compiled in this package.
      ignoreDependencies: ["@modelcontextprotocol/node", "@toolshape/.+"],
    },
    // Its README imports the client.
    "packages/gateway": { ignoreDependencies: ["@modelcontextprotocol/client"] },
    "packages/mcp-adapter": { entry: ["test/servers/*.ts"] },
    "packages/sandbox": {
      entry: [
        "src/runtime/guest/{runtime,quickjs/index}.ts",
        "src/{runtime,type-check}/worker/main.ts",
        "test/ai-sdk/usage.ts",
        "test/*/other-process.ts",
      ],
    },
    "packages/testing": { entry: ["src/toolshape.js"] },
    "packages/typia-mcp-server": { entry: ["test/classes/*.ts"] },
    scripts: {
      entry: [
        "bench/{*.bench,sandbox-cold,sandbox-waiting,server-controller,stdio-server}.ts",
        "conformance/client.ts",
        "gateway/ledger-server.ts",
        "generate-host-globals.ts",
        "record/{catalog-reader,codex-session,stdio-server}.ts",
      ],
    },
  },
};
