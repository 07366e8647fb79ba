// Spans follow OpenTelemetry's conventions for generative AI. Like the log, they hold no code, arguments or messages.

import { type Span, SpanStatusCode, trace } from "@opentelemetry/api";
import type { RunResult, ToolCall } from "@toolshape/sandbox";
import { type Tool, type ToolAuth, ToolError } from "@toolshape/schema-ast";
import { givesWhatItAttaches, groupBy, maskSecrets, notify, qualifiedName } from "@toolshape/schema-ast/internal";
import { reporterOf } from "./diagnostics.ts";
import type { Settings } from "./settings.ts";

const TRACER = "@toolshape/gateway";

/** The tool, with a span around each call. */
export function traceCalls(tool: Tool): Tool {
  const name = qualifiedName(tool);
  const attributes = { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name };
  const execute: Tool["execute"] = (args, context) =>
    trace.getTracer(TRACER).startActiveSpan(`execute_tool ${name}`, { attributes }, async (span) => {
      if (context?.runId) span.setAttribute("toolshape.run.id", context.runId);
      try {
        return await tool.execute(args, context);
      } catch (error) {
        markFailed(span, ToolError.isInstance(error) && error.effect === "unknown" ? "unknown_effect" : "tool_error");
        throw error;
      } finally {
        span.end();
      }
    });
  return { ...tool, execute: givesWhatItAttaches(execute, tool.execute) };
}

/** Gives a run, or the part of it up to a pause, a span and an entry in the log. */
export function observeRun(
  settings: Settings,
  auth: ToolAuth | undefined,
  run: () => Promise<RunResult>,
): Promise<RunResult> {
  return trace.getTracer(TRACER).startActiveSpan("run_script", async (span) => {
    const began = performance.now();
    try {
      const result = await run();
      const { id: runId, error, paused, isRepeat } = result;
      // The calls of a repeat are in the log already.
      const [outcome, toolCalls] = isRepeat ? ["repeat", []] : [error?.code ?? "success", result.toolCalls];
      span.setAttributes({ "toolshape.run.id": runId, "toolshape.run.outcome": outcome });
      if (error && !paused && !isRepeat) markFailed(span, outcome);
      logRun(settings, { runId, outcome, durationMs: performance.now() - began, toolCalls, auth });
      return result;
    } finally {
      span.end();
    }
  });
}

interface EndedRun {
  runId: string;
  outcome: string;
  durationMs: number;
  toolCalls: ToolCall[];
  auth: ToolAuth | undefined;
}

export function logRun(settings: Settings, { runId, outcome, durationMs, toolCalls, auth }: EndedRun): void {
  const { onRun } = settings;
  if (!onRun) return;
  const counts = [...groupBy(toolCalls, qualifiedName)].map(([name, calls]) => [name, calls.length]);
  const entry = {
    time: new Date().toISOString(),
    runId,
    outcome,
    durationMs: Math.round(durationMs),
    calls: toolCalls.length,
    failedCalls: toolCalls.filter(
      ({ status }) => status !== "completed" && !(outcome === "paused" && status === "skipped"),
    ).length,
    tools: Object.fromEntries(counts),
  };
  void notify(
    () => onRun(entry, { auth, toolCalls: maskSecrets(toolCalls) }),
    undefined,
    "onRun",
    reporterOf(settings),
  );
}

function markFailed(span: Span, type: string): void {
  span.setAttribute("error.type", type).setStatus({ code: SpanStatusCode.ERROR });
}
