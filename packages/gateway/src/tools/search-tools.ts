import { textBlock } from "@toolshape/mcp/internal";
import { prompts } from "@toolshape/sandbox";
import { describeMissed, mentionsOf } from "../runs/answer.ts";
import type { RunServices } from "../runs/services.ts";
import { describeDown, outagesOf } from "./down-servers.ts";
import type { OwnTool } from "./own-tools.ts";

// Keeps the gateway's own list small however many servers stand behind it.
const DOWN_NAMES = 5;

export function searchTools({ settings, deliveries }: RunServices): OwnTool<{ query: string; limit?: number }> {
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
    describe(catalogue) {
      const down = outagesOf(settings).map(({ name }) => name);
      if (down.length > DOWN_NAMES) down.splice(DOWN_NAMES, down.length, "…");
      return `\n${catalogue.index()}${down.length > 0 ? `\nDown for now: ${down.join(", ")}` : ""}`;
    },
    async serve({ query, limit }, { auth }, { sandbox }) {
      const findMissed = deliveries.lookForMissed(auth, settings.answerWithin);
      await Promise.all([sandbox.loadLearned({ auth }), sandbox.prepareSearch()]);
      const missed = await findMissed();
      const remarks = [...outagesOf(settings).map(describeDown), ...missed.map(describeMissed)];
      const comments = remarks.map((remark) => `// ${remark.replace(/\s+/g, " ")}`);
      const { declarations } = sandbox.search(query, { limit, auth });
      return {
        content: [textBlock([declarations, ...comments].join("\n"))],
        receipt: { mentioned: mentionsOf(missed) },
      };
    },
  };
}
