import { type CallRecord, callTool, type Tool } from "@toolshape/schema-ast";
import { newCallRecord } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";
import { type Call, toolContextOf } from "../dialogue/call.ts";
import type { Settings } from "../settings.ts";
import { confirm } from "../tools/approval.ts";

/** Fetches a resource or a prompt as a call, so that rules decide it and count it as read. */
export async function callForClient(tool: Tool, args: object, call: Call, settings: Settings): Promise<CallRecord> {
  const record = newCallRecord(newId(), tool, args);
  await callTool(tool, record, {
    context: toolContextOf(call),
    check: (data) => ({ success: true, data }),
    approve: (request) => confirm(request, call, settings),
  });
  return record;
}
