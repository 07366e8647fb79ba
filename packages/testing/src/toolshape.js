// The built command, kept away from the real data folder and browser. An MCP client passes on too few variables to do that.
process.env.TOOLSHAPE_STORE ??= "memory";
process.env.BROWSER ??= "none";
await import("../../cli/bin/toolshape.js");
