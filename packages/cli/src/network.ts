import { readFile } from "node:fs/promises";
import { rootCertificates } from "node:tls";
import { describeSystemError } from "@toolshape/sources/internal/files";
import { Agent, EnvHttpProxyAgent, setGlobalDispatcher } from "undici";
import { printWarning } from "./terminal/messages.ts";

const PROXY_PROTOCOLS = ["http:", "https:", "socks5:"];

/** Makes `fetch` follow the proxy and certificate variables, as curl does. */
export async function configureNetwork(): Promise<void> {
  const proxies = { HTTP_PROXY: proxyIn("HTTP_PROXY"), HTTPS_PROXY: proxyIn("HTTPS_PROXY") };
  const [unusable] =
    Object.entries(proxies).find(
      ([, address]) => address && !PROXY_PROTOCOLS.includes(URL.parse(address)?.protocol ?? ""),
    ) ?? [];
  if (unusable) {
    // Only requests fail, so servers on stdio still work. The value may hold a password, so the message leaves it out.
    const error = new Error(`${unusable} must be an address such as http://proxy.example:8080`);
    return setGlobalDispatcher(new Agent({ connect: (_, done) => done(error, null) }));
  }

  const tls = { ca: await trustedCertificates() };
  setGlobalDispatcher(
    new EnvHttpProxyAgent({
      httpProxy: proxies.HTTP_PROXY,
      httpsProxy: proxies.HTTPS_PROXY,
      // Many proxies allow CONNECT only to port 443.
      proxyTunnel: false,
      connect: tls,
      requestTls: tls,
      proxyTls: tls,
      // Each call has its own time limit, which may be longer than fetch's five minutes.
      headersTimeout: 0,
      bodyTimeout: 0,
    }),
  );
}

function proxyIn(variable: string): string {
  const value = (process.env[variable.toLowerCase()] || process.env[variable] || "").trim();
  return value === "" || value.includes("://") ? value : `http://${value}`;
}

/** Node reads NODE_EXTRA_CA_CERTS by itself, but only until it is given a list of its own. */
async function trustedCertificates(): Promise<string[] | undefined> {
  if (!process.env.SSL_CERT_FILE) return undefined;
  const files = ["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"].flatMap((variable) => process.env[variable] || []);
  const read = (path: string): Promise<string> =>
    readFile(path, "utf8").catch((error: unknown) => {
      printWarning(`Cannot read the certificates in ${path}: ${describeSystemError(error)}.`);
      return "";
    });
  return [...rootCertificates, ...(await Promise.all(files.map(read)))];
}
