// The built command, kept away from the real data folder. An MCP client passes on too few variables to do that.
process.env.TOOLSHAPE_STORE ??= "memory";
await import("../../cli/bin/toolshape.js");
