// The other tests run on the oldest @composio/core that the peer range admits. Here they run again on the newest.
import { expect, it, vi } from "vitest";
import { serve } from "./support.ts";

vi.mock("@composio/core", () => import("composio-newest"));

it("runs on @composio/client 2, which alone knows keys of an organization", async () => {
  expect((await serve({})).composio.getClient()).toHaveProperty("orgApiKey");
});

await import("./listing.test.ts");
await import("./execute.test.ts");
