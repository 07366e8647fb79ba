/** Runs in one list. Older ones are reached by time. */
export const MAX_LISTED = 1000;
export const MAX_REASON_LENGTH = 2000;
export const MAX_REQUEST_BYTES: number = 2 ** 20;
