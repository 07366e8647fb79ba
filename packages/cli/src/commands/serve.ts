import { once } from "node:events";
import { hostname, networkInterfaces } from "node:os";
import { createConsole } from "@toolshape/console";
import { createGateway, type Gateway, type GatewayOptions } from "@toolshape/gateway";
import { listen, StdioClient } from "@toolshape/gateway/node";
import { withLateChecks } from "@toolshape/policy/internal";
import { count, isLoopback } from "@toolshape/schema-ast/internal";
import { describeSystemError } from "@toolshape/sources/internal/files";
import type { Store } from "@toolshape/store";
import { TARGETS } from "@toolshape/validator";
import { hasBrowser } from "../browser.ts";
import { filesFolder } from "../files-folder.ts";
import { followPolicy } from "../followed-policy.ts";
import { guardedTools } from "../guards.ts";
import { interruption } from "../interruption.ts";
import { LocalConsole, usher } from "../local-console.ts";
import { takeSecret } from "../own-secrets.ts";
import type { Policy } from "../policy-file.ts";
import type { OpenSource, SourceOptions } from "../source/source.ts";
import { readsStdin, withSource } from "../source/with-source.ts";
import { chooseTarget } from "../targets.ts";
import { type SignIn, signInOf, type TeamFlags } from "../team.ts";
import { diagnosticPrinter, printNote, printWarning } from "../terminal/messages.ts";
import { write } from "../terminal/output.ts";
import { endProgress, showStep } from "../terminal/progress.ts";
import { printableJson } from "../terminal/text.ts";
import { VERSION } from "../version.ts";
import { describeWorkers, jailOf, startWorkerEarly, type WorkerFlags } from "../workers.ts";

interface ServeOptions extends SourceOptions, TeamFlags, WorkerFlags, Omit<GatewayOptions, "store" | "jail"> {
  host?: string;
  memory?: number;
  policy?: string;
  files?: string;
}

// Clients give up on a server that is slow to answer; Codex does after ten seconds.
const NEEDS = { patienceMs: 7_000, isLongLived: true, resourceTools: true };

const ANY_ADDRESS = /\/\/(0\.0\.0\.0|\[::\]):/;

const GATEWAY_OPTIONS = [
  "allow",
  "deny",
  "readOnly",
  "confirm",
  "expose",
  "target",
  "typeCheck",
  "timeout",
  "waitTimeout",
  "maxWaitTimeout",
  "answerWithin",
  "historyDays",
  "maxResultCharacters",
  "maxPendingCalls",
  "maxPendingBytes",
  "grace",
  "onRoots",
  "onWaiting",
  "filesFolder",
] as const;

export default function serve(options: ServeOptions): Promise<number> {
  if (options.target !== undefined) chooseTarget(options.target, TARGETS);
  if (options.files !== undefined && options.http !== undefined) {
    throw new Error("--files is for stdio. Over HTTP a client reads a file by its link.");
  }
  const token = takeSecret("TOOLSHAPE_TOKEN");
  const signIn = signInOf(options, token);
  void startWorkerEarly(options);
  if (options.http === undefined) return serveOnStdio(options);
  return signIn ? serveTeam(options.http, signIn, options) : serveOnHttp(options.http, token, options);
}

function serveOnStdio(options: ServeOptions): Promise<number> {
  if (options.host !== undefined) throw new Error("--host goes with --http.");
  if (readsStdin(options)) {
    throw new Error("stdin carries the protocol here, so the tools cannot come from it. Name a file, or use --http.");
  }
  const client = new StdioClient();
  return withSource(options, { ...NEEDS, signal: client.signal }, async (source) => {
    let starting: Promise<LocalConsole> | undefined;
    // The link that pairs goes only to the browser: the client may log stderr where a model can read it.
    async function showConsole(): Promise<string> {
      starting ??= source.store().then((store) => LocalConsole.start(store));
      const page = await starting;
      await page.show();
      return page.url;
    }
    const onWaiting = hasBrowser() ? showConsole : undefined;
    const { gateway, size, workers } = await gatewayOver(
      source,
      { ...options, onRoots: source.setRoots, onWaiting, filesFolder: await filesFolder(options.files) },
      forOne(source),
    );
    printNote(`toolshape serves ${size} on stdio.`);
    printNote(workers);
    await client.serve(gateway, interruption());
    (await starting?.catch(() => undefined))?.close();
    return 0;
  }).finally(() => client.close());
}

function serveOnHttp(port: number, token: string | undefined, options: ServeOptions): Promise<number> {
  const { host = "127.0.0.1" } = options;
  if (token === "") throw new Error("TOOLSHAPE_TOKEN is empty. Set TOOLSHAPE_TOKEN to a secret, or unset it.");
  if (token === undefined && !isLoopback(host)) {
    throw new Error(`Anyone who reaches ${host} could run your tools. Set TOOLSHAPE_TOKEN to require a bearer token.`);
  }
  return withSource(options, { ...NEEDS, ownPort: port }, async (source) => {
    const stopped = once(interruption(), "abort");
    const store = await source.store();
    const page = createConsole({ store, hosts: isLoopback(host) ? [] : ownNames(host) });
    const pageUrl = (): string => new URL("/console", listener.url.replace(ANY_ADDRESS, `//${hostname()}:`)).href;
    // Many can read a log, so a link that pairs goes there only if `toolshape console` cannot make one.
    const printsLinks = process.stderr.isTTY || !store.isShared;
    const announce = usher(page, async () => {
      // A store that is away now only costs the link.
      const link = printsLinks && (await page.pairingLink(pageUrl()).catch(() => undefined));
      const pairing = link ? "this link pairs one browser, within 15 minutes" : '"toolshape console" pairs a browser';
      printNote(`Its console is at ${link || pageUrl()} (${pairing})`);
    });
    const onWaiting = async (): Promise<string> => (printsLinks ? announce().then(pageUrl) : pageUrl());
    const { gateway, size, workers } = await gatewayOver(source, { ...options, onWaiting }, forOne(source));
    const listener = await listenOn(gateway, { port, host, token, console: page });
    printNote(`toolshape serves ${size} at ${listener.url}`);
    printNote(workers);
    await announce();
    await stopped;
    await listener.close();
    return 0;
  });
}

function serveTeam(port: number, signIn: SignIn, options: ServeOptions): Promise<number> {
  return withSource(options, { ...NEEDS, ownPort: port, isForTeam: true }, async (source) => {
    const stopped = once(interruption(), "abort");
    const { createTeamGateway } = await import("@toolshape/gateway/team");
    const { gateway, size, workers } = await gatewayOver(source, options, (shared, policy) =>
      createTeamGateway(source.upstream ?? (() => source.tools), {
        ...shared,
        ...signIn,
        auditors: () => policy?.().auditors,
      }),
    );
    const listener = await listenOn(gateway, { port, host: options.host });
    const perUser = source.upstream?.down.filter(({ isPerUser }) => isPerUser).map(({ name }) => name) ?? [];
    const own = perUser.length > 0 ? `, and each user's own of ${perUser.join(", ")},` : "";
    printNote(`toolshape serves ${size}${own} at ${listener.url}`);
    printNote(workers);
    printNote(
      `Users of ${signIn.issuer} reach it at ${gateway.publicUrl}/mcp, and its console at ${gateway.publicUrl}/console`,
    );
    await stopped;
    await listener.close();
    return 0;
  });
}

function listenOn(...[gateway, options]: Parameters<typeof listen>): ReturnType<typeof listen> {
  const { host = "127.0.0.1", port } = options;
  return listen(gateway, options).catch((error: unknown) => {
    throw new Error(`Cannot listen on ${host}:${port}: ${describeSystemError(error)}.`, { cause: error });
  });
}

/** The names under which others may reach this machine. */
function ownNames(host: string): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.map(({ address, family }) => (family === "IPv6" ? `[${address}]` : address)),
  );
  return [host, hostname(), ...addresses];
}

type Create<Made> = (options: GatewayOptions & { store: Store }, policy?: () => Policy) => Made | Promise<Made>;

/** For callers who are all one, and act with the operator's accounts. */
function forOne(source: OpenSource): Create<Gateway> {
  const { upstream } = source;
  return (options) => {
    const rules = upstream ? withLateChecks(upstream, options, printWarning) : options.rules;
    return createGateway(() => source.tools, { ...options, rules, upstream, showsOutage: () => true });
  };
}

async function gatewayOver<Made extends Pick<Gateway, "notifyChanged">>(
  source: OpenSource,
  options: ServeOptions,
  create: Create<Made>,
): Promise<{ gateway: Made; size: string; workers: string }> {
  showStep("Starting the gateway");
  const workers = await describeWorkers(options);
  const size = count(guardedTools(source, options).length, "tool");
  const { policy: path } = options;
  const store = await source.store();
  const following = { isForTeam: options.issuer !== undefined, onChange: () => gateway.notifyChanged() };
  const policy = path === undefined ? undefined : await followPolicy(path, source, following);
  const gateway: Made = await create(
    {
      ...Object.fromEntries(GATEWAY_OPTIONS.map((name) => [name, options[name]])),
      rules: policy && (() => policy().rules),
      version: VERSION,
      memoryLimitMb: options.memory,
      jail: jailOf(options),
      store,
      onRun: (entry) => write(`${printableJson(JSON.stringify(entry))}\n`, process.stderr),
      onDiagnostic: (diagnostic, tools) => diagnosticPrinter([...tools])(diagnostic),
    },
    policy,
  );
  source.onChange?.(gateway.notifyChanged);
  endProgress();
  return { gateway, size, workers };
}
