import page from "bundle:./browser/main.ts";
import { createHash } from "node:crypto";
import { html } from "hono/html";

const { script, style } = page;
const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><rect width='16' height='16' rx='4' fill='#3b5bdb'/><path d='M4 8.5l3 3 5-6.5' fill='none' stroke='white' stroke-width='2'/></svg>`;

/** Of every response. The page loads nothing, talks only to its own origin, and cannot be framed. */
export const HEADERS: Record<string, string> = {
  "content-security-policy": [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "img-src data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

const HEAD = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>toolshape console</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${style}</style>
</head>`;

/** It holds no data, so anyone may load it. */
export const PAGE = `${HEAD}
<body>
<noscript>The console needs JavaScript.</noscript>
<script>${script}</script>
</body>
</html>
`;

/** For a browser that a link or an issuer has sent somewhere that it cannot go on from. */
export function noticePage(status: number, title: string, text: string, consoleUrl: string): Response {
  const notice = html`<h2>${title}</h2><p>${text}</p><p><a href="${consoleUrl}#view=accounts">Go to your accounts</a></p>`;
  const headers = { ...HEADERS, "content-type": "text/html; charset=utf-8" };
  return new Response(`${HEAD}<body><main><div class="card empty">${notice}</div></main></body></html>`, {
    status,
    headers,
  });
}
