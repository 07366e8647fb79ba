const errorOf = (message, fields) => Object.assign(new Error(message), fields);

/** What the MCP client throws under @langchain/mcp-adapters 2.0 and @mastra/mcp 2.11, and the status that it means. */
export const MCP_FAILURES = [
  ["a JSON-RPC error", errorOf("Slow down", { code: -32000 }), "failed"],
  ["HTTP 429", errorOf("Error POSTing to endpoint", { code: "CLIENT_HTTP_NOT_IMPLEMENTED", status: 429 }), "failed"],
  ["HTTP 504", errorOf("Error POSTing to endpoint", { code: "CLIENT_HTTP_NOT_IMPLEMENTED", status: 504 }), "unknown"],
  ["a timeout", errorOf("Request timed out", { code: "REQUEST_TIMEOUT" }), "unknown"],
  ["a proxy's timeout", errorOf("Request timed out", { code: -32001 }), "unknown"],
  ["a reset", new TypeError("fetch failed", { cause: errorOf("closed", { code: "UND_ERR_SOCKET" }) }), "unknown"],
] as const;
