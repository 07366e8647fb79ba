import type { InputRequiredResult, Server, ServerContext } from "@modelcontextprotocol/server";
import type { CatalogueFor } from "../catalogue/catalogues.ts";
import type { Call, Switchboard } from "../dialogue/call.ts";
import type { Deliveries } from "../runs/deliveries.ts";
import type { Settings } from "../settings.ts";
import type { OwnTools } from "../tools/own-tools.ts";
import type { AddressBook } from "./address-book.ts";
import type { UpstreamLists } from "./lists.ts";

/** What all servers of one gateway share. */
export interface GatewayParts extends Switchboard {
  settings: Settings;
  catalogueFor: CatalogueFor;
  ownTools: OwnTools;
  deliveries: Deliveries;
  addresses: AddressBook;
  lists: UpstreamLists;
}

/** What the handlers of one server work with. */
export interface ServerParts extends GatewayParts {
  server: Server;
  /** It serves a connection such as stdio, where a message that is too large would end it. */
  limitsSize: boolean;
  /** Serves a request that may lead to questions. */
  converse<Result>(
    context: ServerContext,
    nameAndArguments: unknown[],
    serve: (call: Call) => Promise<Result>,
  ): Promise<Result | InputRequiredResult>;
}
