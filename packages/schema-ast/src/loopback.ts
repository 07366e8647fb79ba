/** As a URL spells them: `localhost`, 127.0.0.0/8, `::1`, and the IPv4 range within IPv6. */
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

/** Whether a host name or an IP address, in any spelling, leads to this machine alone. */
export function isLoopback(host: string): boolean {
  const address = `http://${/^[\da-f.]*:[\da-f.:]*$/i.test(host) ? `[${host}]` : host}`;
  return /^([\w.:]+|\[[\w.:]+\])$/.test(host) && URL.canParse(address) && LOOPBACK.test(new URL(address).hostname);
}
