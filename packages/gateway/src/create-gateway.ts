import { createMcpHandler, type McpServer } from "@modelcontextprotocol/server";
import { Dialogues } from "@toolshape/mcp/internal";
import { historyIn } from "@toolshape/sandbox/history";
import { catalogues } from "./catalogue/catalogues.ts";
import { Mailbox } from "./dialogue/mailbox.ts";
import { replicasOver } from "./dialogue/replicas.ts";
import { createFetch, type Fetch } from "./http/create-fetch.ts";
import type { GatewayOptions, GatewayTools } from "./options.ts";
import { Deliveries } from "./runs/deliveries.ts";
import { MissedRuns } from "./runs/missed-runs.ts";
import { Pauses } from "./runs/pauses.ts";
import { RunQuestions } from "./runs/questions.ts";
import type { RunServices } from "./runs/services.ts";
import { AddressBook } from "./server/address-book.ts";
import { createServer } from "./server/create-server.ts";
import { type ListKind, UpstreamLists } from "./server/lists.ts";
import type { GatewayParts } from "./server/parts.ts";
import { settingsOf } from "./settings.ts";
import { instructionsOf } from "./tools/down-servers.ts";
import { executeCode, executeReadOnly } from "./tools/execute-code.ts";
import { getRun } from "./tools/get-run.ts";
import { OwnTools } from "./tools/own-tools.ts";
import { searchTools } from "./tools/search-tools.ts";
import { Workload } from "./workload.ts";

export interface Gateway {
  /** Serves Streamable HTTP at whatever path it is mounted. It checks no token: pass the caller that you have verified. */
  fetch: Fetch;
  /** An unconnected server for one connection, such as stdio. */
  createServer(): McpServer;
  /** Tells the clients that can be told to list the tools again. Calls see a change without this. */
  notifyChanged(): void;
  /** Refuses new calls, and gives running ones the `grace`. The rest are aborted, and answer with what they did. */
  close(options?: Pick<GatewayOptions, "grace">): Promise<void>;
}

/**
 * Puts any number of tools behind four that search them and run scripts, for MCP clients of both protocol generations.
 * @throws TypeError for an unknown option or a guard's misspelt name, RangeError for a limit out of range.
 */
export function createGateway(tools: GatewayTools, options: GatewayOptions = {}): Gateway {
  const settings = settingsOf(tools, options);
  const workload = new Workload(settings);
  const mailbox = new Mailbox(settings.store);
  const catalogueFor = catalogues(tools, settings);
  const history = historyIn(settings.store);
  const deliveries = new Deliveries(history, mailbox, workload);
  const services = {
    settings,
    catalogueFor,
    history,
    deliveries,
    missed: new MissedRuns(history, deliveries, workload, settings.answerWithin),
    questions: new RunQuestions(settings.store, mailbox),
  };
  const runs: RunServices = { ...services, pauses: new Pauses(services, workload) };
  const parts: GatewayParts = {
    settings,
    workload,
    mailbox,
    catalogueFor,
    dialogues: new Dialogues(replicasOver(settings.store, mailbox, workload)),
    addresses: new AddressBook(),
    lists: new UpstreamLists(settings.upstream, announce),
    ownTools: new OwnTools(
      [searchTools, executeCode, executeReadOnly, getRun].map((tool) => tool(runs)),
      settings,
    ),
    deliveries,
  };
  const connections = new Set<McpServer>();
  let closed: Promise<void> | undefined;

  const handler = createMcpHandler(async ({ authInfo }) => {
    const catalogue = await catalogueFor(authInfo);
    // The caller's tools are asked for once a request, and again only after a server that was down has been tried.
    const server = createServer(
      { ...parts, catalogueFor: settings.upstream ? catalogueFor : () => catalogue },
      "request",
      instructionsOf(catalogue, settings, authInfo),
    );
    // The SDK reads `x-mcp-header` from this schema, and refuses a call whose headers and arguments differ.
    server.toolInputSchemaJson = catalogue.exposed.inputSchemaOf;
    return server;
  });

  /** A server states its instructions before it is connected, so it cannot wait for a list that comes as a promise. */
  function instructionsAtHand(): string | undefined {
    const catalogue = catalogueFor(undefined);
    if (!(catalogue instanceof Promise)) return instructionsOf(catalogue, settings, undefined);
    catalogue.catch(() => {});
    return undefined;
  }

  function announce(kind: ListKind | "tools"): void {
    handler.notify[`${kind}Changed`]();
    // A client that has gone, or has not connected yet, needs no telling.
    for (const { server } of connections)
      server.notification({ method: `notifications/${kind}/list_changed` }).catch(() => {});
  }

  async function close(grace: number): Promise<void> {
    parts.lists.close();
    await workload.drain(grace);
    await Promise.all([handler.close(), ...[...connections].map((connection) => connection.close())]);
    if (!options.store) await settings.store.close();
  }

  return {
    fetch: createFetch(handler, workload, mailbox),
    createServer() {
      const connection = createServer(parts, "connection", settings.expose && instructionsAtHand());
      connections.add(connection);
      connection.server.onclose = () => connections.delete(connection);
      return connection;
    },
    notifyChanged() {
      parts.lists.watch();
      announce("tools");
      if (!settings.upstream) return;
      announce("resources");
      announce("prompts");
    },
    close({ grace = settings.grace } = {}) {
      closed ??= close(grace);
      return closed;
    },
  };
}
