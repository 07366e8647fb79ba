/** What a model is told, by the AI SDK tool and the gateway alike. */
export const prompts: { readonly script: string; readonly query: string } = {
  script: `Runs TypeScript or JavaScript in a sandbox, as the body of an async function. Tools are async functions that \
take one object. You see only what you log or return (images too), and long results are cut, so filter in the \
script and do related calls in one.
JSON results are already parsed, and give their text where a string is wanted. Integers beyond 2^53 are BigInts: pass \
them on as they are. \`tool.full(args)\` gives { value, content, status, headers }.
A failed call throws an error, with any JSON as \`data\`. Its \`effect\` is undefined if the tool refused, "none" if it was \
never sent, "unknown" if it may have taken effect: check before you repeat it. For a time limit, use \
\`tool(args, { signal: AbortSignal.timeout(ms) })\`.
There is no network or file system. Import papaparse, yaml, fflate, node:crypto or node:zlib. DOMParser and Buffer are global. \
\`await attachFile({ name, data })\` gives the user a file (text or bytes) that you do not see. Variables do not outlive a run: \
\`await keepValue(value)\` gives a handle for \`await recallValue(handle)\` in a later one.`,
  query: `Name the operation and its object in two to five words, without your values: "create calendar event", not \
"lunch with Ann on Friday". Search once for each step. Tools' names give their declarations, and "namespace.*" lists \
a namespace.`,
};
