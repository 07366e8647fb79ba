// The entry of the bundle that an isolate runs when its script first touches one of these.
import { AbortController, AbortSignal } from "./abort.ts";
import { Buffer } from "./buffer.ts";
import { crypto } from "./crypto.ts";
import { structuredClone } from "./structured-clone.ts";
import { atob, btoa, TextDecoder, TextEncoder } from "./text.ts";
import { URL } from "./url.ts";
import { URLSearchParams } from "./url-search-params.ts";

const webGlobals = {
  URL,
  URLSearchParams,
  TextEncoder,
  TextDecoder,
  atob,
  btoa,
  structuredClone,
  Buffer,
  crypto,
  AbortController,
  AbortSignal,
};

for (const [name, value] of Object.entries(webGlobals)) {
  // Without a setter, the script has already put its own value there.
  if (Object.getOwnPropertyDescriptor(globalThis, name)?.set) Reflect.set(globalThis, name, value);
}
