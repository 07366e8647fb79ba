/** What the command leaves out of its bundle, because it has native code or files of its own. */
exports.UNBUNDLED = ["@redis/client", "open", "typescript"];
