// What toolshape's own packages share. Nothing here is a promise to other programs.
export { givesWhatItAttaches } from "./call/attachments.ts";
export { blocksBeside } from "./call/blocks-beside.ts";
export { checkByTool } from "./call/call-tool.ts";
export { Countdown, LONGEST_TIMER } from "./call/countdown.ts";
export { dataBeside } from "./call/data-beside.ts";
export {
  holdsRoundedDecimal,
  losesDigits,
  parseJson,
  roundedDecimalsOf,
  tryParseJson,
  tryStringifyJson,
} from "./call/exact-json.ts";
export { withReason } from "./call/guard.ts";
export { effectOf, neverConnected, rootCause } from "./call/http-failure.ts";
export { toExactJsonValue, toJsonValue, type ValueVisitor } from "./call/json-value.ts";
export { mayBeRounded, mayHaveLostDigits, withExactIntegers, withRawIntegers } from "./call/long-integers.ts";
export {
  DATA_META_KEY,
  EFFECT_META_KEY,
  MAY_DIFFER_META_KEY,
  NOTES_META_KEY,
  RESOURCES_META_KEY,
  unwrapMcpResult,
} from "./call/mcp-result.ts";
export { messageOf } from "./call/message-of.ts";
export { notify } from "./call/notify.ts";
export { isPlainData } from "./call/plain-data.ts";
export { newCallRecord, qualifiedName } from "./call/record.ts";
export { CANCELLED_WRITE_MS, type KeepTurn, TurnQueue } from "./call/turn-queue.ts";
export { unlessAborted } from "./call/unless-aborted.ts";
export { failAfter, waitAtMost } from "./call/wait-at-most.ts";
export { isContentBlocks } from "./content.ts";
export { count } from "./count.ts";
export { inToolList, pathInToolList } from "./diagnostic.ts";
export { DAY_MS, HOUR_MS } from "./durations.ts";
export { DynamicScope } from "./dynamic-scope.ts";
export { groupBy } from "./group-by.ts";
export { hiddenPartsOf, spellOutHidden } from "./hidden-text.ts";
export { canonicalJson, findNested, isObject, isSchema } from "./json.ts";
export { assertKnownOptions, type OptionNames } from "./known-options.ts";
export { isLoopback } from "./loopback.ts";
export { isUnicodePattern, toRegExp } from "./pattern.ts";
export { appendPointer, splitPointer } from "./pointer.ts";
export { forEachApplied, inclusionsOf, referencesOf } from "./reference-graph.ts";
export { knownSecrets, rememberSecrets } from "./secrets/known-secrets.ts";
export { maskError, maskerFor, maskFailure, maskSecrets, replaceSecrets } from "./secrets/mask.ts";
export { inputSchemaOf } from "./tool.ts";
export { forEachChild } from "./traverse.ts";
export { withFields } from "./with-fields.ts";
