import type { ServerContext } from "@modelcontextprotocol/server";
import type { ToolContext, ToolProgress } from "@toolshape/schema-ast";

const HEARTBEAT_MS = 2000;
/** Small, so that a tool's own count is still the greater number when it comes. */
const HEARTBEAT_STEP = 0.001;

/** The progress of one request, as a series that grows, which MCP requires. */
export class Progress {
  /** Absent if the request asked for none. */
  readonly report: ToolContext["progress"];
  private readonly answered: AbortSignal;
  private last: number | undefined;
  private heartbeat: NodeJS.Timeout | undefined;

  constructor({ mcpReq }: ServerContext, answered: AbortSignal) {
    this.answered = answered;
    const progressToken = mcpReq._meta?.progressToken;
    if (progressToken === undefined) return;
    answered.addEventListener("abort", () => clearInterval(this.heartbeat));
    this.report = ({ progress, total, message }: ToolProgress) => {
      if (answered.aborted) return;
      const grows = this.last === undefined || progress > this.last;
      this.last = grows ? progress : Math.floor(this.last as number) + 1;
      this.heartbeat?.refresh();
      const params = { progressToken, progress: this.last, total: grows ? total : undefined, message };
      // A client that has gone away is no reason to fail the call.
      mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
    };
  }

  /** Clients give up on a silent request, so this speaks up whenever nothing else has for a while. */
  keepClientWaiting(): void {
    if (!this.report || this.answered.aborted) return;
    const beat = (): void => this.report?.({ progress: (this.last ?? 0) + HEARTBEAT_STEP, message: "Still running" });
    this.heartbeat ??= setInterval(beat, HEARTBEAT_MS);
  }
}
