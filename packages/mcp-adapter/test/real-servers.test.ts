import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringifyJson } from "@toolshape/schema-ast";
import { isContentBlocks } from "@toolshape/schema-ast/internal";
import { hasReferenceData, realServers } from "@toolshape/testing/reference-data";
import { expect, it, onTestFinished, vi } from "vitest";
import { connect, reference, scripted, temporaryFolder } from "./support.ts";

it("reads files with the filesystem server and stores their total with the memory server", async () => {
  const folder = temporaryFolder();
  const paths = Array.from({ length: 30 }, (_, index) => join(folder, `${index}.txt`));
  for (const [index, path] of paths.entries()) writeFileSync(path, String(index));
  writeFileSync(join(folder, "dot.png"), "picture");
  const { call, tools, diagnostics } = await connect({
    fs: reference("filesystem", folder),
    memory: { ...reference("memory"), env: { MEMORY_FILE_PATH: join(folder, "memory.jsonl") } },
  });

  const files = await Promise.all(paths.map((path) => call("read_text_file", { path })));
  const total = files.reduce((sum, { content }) => sum + Number(content), 0);
  await call("create_entities", { entities: [{ name: "total", entityType: "sum", observations: [`${total}`] }] });
  expect(await call("read_graph")).toMatchObject({ entities: [{ observations: ["435"] }] });
  expect(isContentBlocks((await call("read_media_file", { path: join(folder, "dot.png") })).content)).toBe(true);
  await expect(call("read_text_file", { path: join(folder, "absent") })).rejects.toThrow("ENOENT");
  expect(tools.find(({ name }) => name === "read_text_file")).toMatchObject({
    namespace: "fs",
    annotations: { readOnlyHint: true },
  });
  expect(diagnostics).toEqual([]);
});

it("gets text, structures, images and progress from the everything server, which sees only its own variables", async () => {
  vi.stubEnv("HOST_ONLY", "1");
  vi.stubEnv("TOOLSHAPE_TOKEN", "sesame");
  const network = { HTTPS_PROXY: "http://127.0.0.1:1", no_proxy: "intranet", SSL_CERT_DIR: "/etc/ssl/certs" };
  for (const [name, value] of Object.entries(network)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const { call } = await connect({
    everything: { ...reference("everything"), env: { GIVEN: "2", TOOLSHAPE_TOKEN: "sesame" } },
  });
  expect(await call("echo", { message: "hi" })).toBe("Echo: hi");
  expect(await call("get-structured-content", { location: "Chicago" })).toHaveProperty("temperature");
  expect(await call("get-tiny-image")).toContainEqual(expect.objectContaining({ type: "image" }));
  const { HOST_ONLY, TOOLSHAPE_TOKEN, ...others } = await call("get-env");
  expect([HOST_ONLY, TOOLSHAPE_TOKEN]).toEqual([undefined, undefined]);
  expect(others).toMatchObject({ GIVEN: "2", ...network });
  const progress = vi.fn();
  await call("trigger-long-running-operation", { duration: 0.1, steps: 2 }, { progress });
  expect(progress.mock.calls.flat()).toEqual([1, 2].map((progress) => ({ progress, total: 2 })));
});

it.skipIf(!hasReferenceData)("passes on every tool of the recorded servers unchanged", async () => {
  const sent = realServers().flatMap(({ name, tools }) =>
    tools.map((tool) => ({ ...tool, name: `${name}.${tool.name}` })),
  );
  const forModels = sent.filter(({ _meta }) => _meta?.ui?.visibility?.includes("model") ?? true);
  const { tools, diagnostics } = await connect({ all: scripted({ pages: [{ tools: sent }] }).config });
  expect(tools.map(({ name, parameters, outputSchema }) => stringifyJson([name, parameters, outputSchema]))).toEqual(
    forModels.map(({ name, inputSchema, outputSchema }) => JSON.stringify([name, inputSchema, outputSchema])),
  );
  expect(diagnostics).toEqual([]);
});
