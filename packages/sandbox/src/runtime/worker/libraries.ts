// The large libraries. No script is charged for the time that it takes to load one.

import { ToHost } from "../wire/protocol.ts";
import { require } from "./builtins.ts";
import { sendToHost } from "./host.ts";

// With `require`, CommonJS loads without the scan for exports that `import` makes.
export const ivm: typeof import("isolated-vm") = require("isolated-vm");
export const babel: typeof import("@babel/parser") = require("@babel/parser");

let sucrase: typeof import("sucrase") | undefined;
let validator: Promise<typeof import("@toolshape/validator/arguments")> | undefined;

export function loadSucrase(): typeof import("sucrase") {
  if (sucrase) return sucrase;
  sendToHost(ToHost.pauseClock);
  sucrase = require("sucrase") as typeof import("sucrase");
  sendToHost(ToHost.resumeClock);
  return sucrase;
}

export function loadCrypto(): typeof import("node:crypto") {
  return require("node:crypto");
}

export function loadValidator(): NonNullable<typeof validator> {
  if (validator) return validator;
  sendToHost(ToHost.pauseClock);
  validator = import("@toolshape/validator/arguments").finally(() => sendToHost(ToHost.resumeClock));
  return validator;
}
