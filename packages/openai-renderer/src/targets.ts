import { chatgpt } from "./chatgpt/target.ts";
import { codex } from "./codex/target.ts";
import { harmony } from "./harmony/target.ts";
import type { Target } from "./shared/target.ts";

const TARGETS = { chatgpt, codex, harmony };

export type RenderTarget = keyof typeof TARGETS;

export const RENDER_TARGETS: readonly RenderTarget[] = Object.freeze(Object.keys(TARGETS) as RenderTarget[]);

export function targetNamed(name: RenderTarget): Target {
  if (Object.hasOwn(TARGETS, name)) return TARGETS[name];
  throw new TypeError(`There is no target named ${JSON.stringify(name)}. Use one of ${RENDER_TARGETS.join(", ")}.`);
}
