import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** Under the length at which Codex cuts a script's output. */
const PAGE_LENGTH = 8_000;

interface InputItem {
  type: string;
  output?: string | { text: string }[];
}

/** Plays the model behind the Responses API: it reads `ALL_TOOLS` through `exec`, a page a turn. */
export class MockModel {
  /** `ALL_TOOLS` as JSON, as far as it is read. */
  catalog = "";
  private length = Number.POSITIVE_INFINITY;
  private readonly server = createServer((request, response) => {
    this.answer(request, response).catch((error) => response.writeHead(400).end(String(error)));
  });

  get isDone(): boolean {
    return this.catalog.length === this.length;
  }

  async listen(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url !== "/v1/responses") return void response.writeHead(404).end();
    const { input } = (await json(request)) as { input: InputItem[] };
    const output = input.findLast(({ type }) => type === "custom_tool_call_output")?.output;
    if (output) this.readPage(typeof output === "string" ? output : output.map(({ text }) => text).join("\n"));

    const id = String(this.catalog.length);
    const item = this.isDone
      ? { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] }
      : { type: "custom_tool_call", call_id: `call_${id}`, name: "exec", input: pageScript(this.catalog.length) };
    const events = [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id } },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  }

  private readPage(output: string): void {
    const [, length, page] = /PAGE (\d+) (.*) END/.exec(output) ?? [];
    if (page?.length !== Math.min(PAGE_LENGTH, Number(length) - this.catalog.length)) {
      throw new Error(`exec gave no whole page: ${output.slice(0, 500)}`);
    }
    this.length = Number(length);
    this.catalog += page;
  }
}

// Escapes all but ASCII, so that the end of a page cannot split a character.
function pageScript(offset: number): string {
  return String.raw`const all = JSON.stringify(ALL_TOOLS.filter((tool) => tool.name.startsWith("mcp__")))
    .replace(/[^\x20-\x7e]/g, (unit) => "\\u" + unit.charCodeAt(0).toString(16).padStart(4, "0"));
  text("PAGE " + all.length + " " + all.slice(${offset}, ${offset + PAGE_LENGTH}) + " END");`;
}
