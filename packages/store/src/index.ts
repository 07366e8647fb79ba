export { type Auth, callerOf } from "./caller.ts";
export { type EncryptionOptions, encryptStore } from "./encrypted.ts";
export { memoryStore } from "./memory.ts";
export { type OpenOptions, openStore } from "./open.ts";
export { newId, type Records, type RecordsOptions, records } from "./records.ts";
export { type Store, StoreError } from "./store.ts";
