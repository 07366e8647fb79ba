// The built command, kept away from the real data folder and browser. An MCP client passes on too few variables to do that.
process.env.TOOLSHAPE_STORE ??= "memory";
process.env.BROWSER ??= "none";
// The servers that it starts after `--` inherit this.
process.env.NODE_COMPILE_CACHE ??= `${import.meta.dirname}/../../../.cache/compiled`;
await import("../../cli/bin/toolshape.js");
