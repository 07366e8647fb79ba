/** The prefix that OpenAI's clients put before the tools of a server with this name. */
export function prefixFor(server: string): string {
  return `mcp__${server.replace(/\W/gu, "_")}__`;
}
