// What the gateway shares with this package. Nothing here is a promise to other programs.
export {
  ANSWER_WITHIN_MS,
  askOver,
  canShow,
  type ElicitationCapability,
  type Line,
  requestFor,
  UnfitAnswer,
} from "./asking/ask.ts";
export { capabilitiesIn, type Dialogue, Dialogues, type Replicas } from "./asking/dialogues.ts";
export { onAbort } from "./asking/on-abort.ts";
export { encodeState, type Subject } from "./asking/request-state.ts";
export { MAX_ROUNDS, type Responses, type WaitingCall } from "./asking/rounds.ts";
export { type CallResult, errorResultOf, textBlock, withNotes } from "./server/results.ts";
