// Runs or resumes what its parent names, on the built package.
import { openStore } from "@toolshape/store";
import { createSandbox } from "../../dist/index.js";
import { bankTools } from "./bank.ts";

const store = await openStore(process.argv[2]);
process.on("message", async ({ ledger, id, code, key }) => {
  // In another order, as another replica may list them.
  const sandbox = createSandbox(bankTools(ledger).reverse(), { store, pause: true, maxConcurrentCalls: 1 });
  process.send(await (code ? sandbox.run(code, { key }) : sandbox.resume(id, true)));
});
process.on("disconnect", () => store.close());
