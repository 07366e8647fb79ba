// A user can enter any text as their key. Masked for the whole process, it would vanish from everybody's results.
// So it is masked where it could come back: in the answers to that user's own requests.
import { type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { maskerFor, messageOf } from "@toolshape/schema-ast/internal";

export type KeyMask = ReturnType<typeof maskerFor>;

export function keyMaskOf(key: string | undefined): KeyMask {
  return key === undefined ? (value) => value : maskerFor("account_key", key);
}

/** Executes the tool, and masks all that it gives. */
export async function executeMasked(tool: Tool, args: unknown, context: ToolContext, mask: KeyMask): Promise<unknown> {
  const { attach, progress } = context;
  const masking: ToolContext = {
    ...context,
    attach: attach && ((extra) => attach(mask(extra))),
    progress: progress && ((update) => progress(mask(update))),
  };
  try {
    return mask(await tool.execute(args, masking));
  } catch (thrown) {
    const { effect, data } = ToolError.isInstance(thrown) ? thrown : ({} as Partial<ToolError>);
    const told = { message: messageOf(thrown), data };
    const masked = mask(told);
    throw masked === told ? thrown : new ToolError(masked.message, { effect, data: masked.data });
  }
}
