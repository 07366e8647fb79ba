// The large libraries. No script is charged for the time that it takes to load one.
import packedValidator from "library:@toolshape/validator/arguments";
import packedSucrase from "library:sucrase";
import { ToHost } from "../wire/protocol.ts";
import { require } from "./builtins.ts";
import { evaluate } from "./embedded.ts";
import { sendToHost } from "./host.ts";

export const loadSucrase: () => typeof import("sucrase") = lazily(packedSucrase);
export const loadValidator: () => typeof import("@toolshape/validator/arguments") = lazily(packedValidator);

export function loadCrypto(): typeof import("node:crypto") {
  return require("node:crypto");
}

function lazily<Exports>(packed: string): () => Exports {
  let library: Exports | undefined;
  return () => {
    if (library) return library;
    sendToHost(ToHost.pauseClock);
    library = evaluate<Exports>(packed);
    sendToHost(ToHost.resumeClock);
    return library;
  };
}
