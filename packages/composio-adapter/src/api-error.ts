import { isObject } from "@toolshape/schema-ast/internal";

/** What the SDK's HTTP client throws. Its class is not exported, and `status` is absent when nothing answered. */
export interface ApiError extends Error {
  status?: number;
  error?: { error?: { code?: number; message?: string; suggested_fix?: string } | string };
}

/** Why a request failed, as a sentence that says what to do where that is known. */
export function describeApiError({ status, error: body, message }: ApiError): string {
  if (status === undefined) return `Composio did not answer: ${message}`;
  // Composio's own message would quote part of the key.
  if (status === 401)
    return "Composio refused the API key. Check COMPOSIO_API_KEY, or the key of the client you passed.";
  const details = isObject(body?.error) ? [body.error.message, body.error.suggested_fix] : [body?.error];
  return `Composio answered HTTP ${status}: ${details.filter(Boolean).join(" ") || message.replace(`${status} `, "")}`;
}

export function isAccountMissing({ error: body }: ApiError): boolean {
  return isObject(body?.error) && body.error.code === 1803;
}
