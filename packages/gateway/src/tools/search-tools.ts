import { textBlock } from "@toolshape/mcp/internal";
import { prompts } from "@toolshape/sandbox";
import type { RunServices } from "../runs/services.ts";
import { describeDown, outagesOf } from "./down-servers.ts";
import type { OwnTool } from "./own-tools.ts";

// Keeps the gateway's own list small however many servers stand behind it.
const DOWN_NAMES = 5;

export function searchTools({ settings, missed }: RunServices): OwnTool<{ query: string; limit?: number }> {
  return {
    name: "search_tools",
    description: "Finds tools to call from execute_code, and gives their TypeScript declarations.",
    parameters: {
      type: "object",
      properties: {
        query: { type: "string", description: prompts.query },
        limit: { type: "integer", minimum: 1, maximum: 50, description: "How many declarations." },
      },
      required: ["query"],
    },
    annotations: { readOnlyHint: true },
    describe(catalogue, auth) {
      const outages = outagesOf(settings, auth);
      const line = (label: string, isPerUser: true | undefined): string => {
        const names = outages.filter((down) => down.isPerUser === isPerUser).map(({ name }) => name);
        if (names.length > DOWN_NAMES) names.splice(DOWN_NAMES, names.length, "…");
        return names.length > 0 ? `\n${label}: ${names.join(", ")}` : "";
      };
      return `\n${catalogue.index()}${line("Down for now", undefined)}${line("Not connected for this user", true)}`;
    },
    async serve({ query, limit }, { auth }, { sandbox }) {
      const newsOf = missed.lookFor(auth);
      await Promise.all([sandbox.loadLearned({ auth }), sandbox.prepareSearch()]);
      const news = await newsOf(sandbox);
      const remarks = [...outagesOf(settings, auth).map(describeDown), ...news.remarks];
      const comments = remarks.map((remark) => `// ${remark.replace(/\s+/g, " ")}`);
      const { declarations } = sandbox.search(query, { limit, auth });
      return {
        content: [textBlock([declarations, ...comments].join("\n"))],
        receipt: { mentioned: news.mentioned },
      };
    },
  };
}
