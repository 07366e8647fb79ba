// Drives a real Gitea through the command line, from the document that it publishes itself.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { compile } from "@toolshape/testing/compile";
import { fromRoot } from "@toolshape/testing/paths";
import { startGitea, USER } from "./gitea-server.ts";

const gitea = await startGitea();
const headers = { authorization: `token ${gitea.token}` };
const REPO = `owner: "${USER}", repo: "demo"`;

function toolshape(words: string[], input?: string): { status: number | null; stdout: string; stderr: string } {
  const source = ["--openapi", `${gitea.url}/swagger.v1.json`, "--header", `Authorization: ${headers.authorization}`];
  const command = [fromRoot("packages/cli/bin/toolshape.js"), ...words, ...source, "--store", "memory"];
  return spawnSync(process.execPath, command, { input, encoding: "utf8", maxBuffer: 2 ** 26 });
}

/** A script's output, and what was printed beside it. */
function run(script: string, ...flags: string[]): { output: unknown; stderr: string } {
  const { status, stdout, stderr } = toolshape(["run", "-", "--timeout", "120000", ...flags], script);
  assert.equal(status, 0, stderr);
  return { output: JSON.parse(stdout), stderr };
}

const runById = (script: string, ...flags: string[]) => run(script, "--tool-names", "operationId", ...flags);
const repositoryStatus = async (): Promise<number> =>
  (await fetch(`${gitea.url}/api/v1/repos/${USER}/demo`, { headers })).status;

try {
  const { stdout: declarations, stderr: warnings } = toolshape(["types", "--tool-names", "operationId"]);
  assert.equal(warnings, "");
  assert.deepEqual(compile({ "gitea.d.ts": declarations }), []);
  assert.match(declarations, /^declare function repoGet\(.*\): Promise<Repository>;$/m);
  console.log("✓ every operation is a tool, and the declarations compile and take the components' names");

  const created = runById(`
    const { value, status } = await createCurrentUserRepo.full({ body: { name: "demo", auto_init: true } });
    for (let n = 1; n <= 120; n++) await issueCreateIssue({ ${REPO}, body: { title: "Issue " + n } });
    return [status, value.full_name];`);
  assert.deepEqual(created.output, [201, `${USER}/demo`]);
  console.log("✓ a script created a repository and 120 issues");

  const firstPage = runById(`return (await issueListIssues({ ${REPO} })).length;`);
  assert.equal(firstPage.output, 30);
  assert.match(firstPage.stderr, /one page of 120 items\. The next page is http:\S+page=2/);
  const paged = runById(`
    const titles = [];
    for (let page = 1; ; page++) {
      const { value, headers } = await issueListIssues.full({ ${REPO}, query: { page } });
      titles.push(...value.map((issue) => issue.title));
      if (!headers.link?.includes('rel="next"')) return [page, titles.length, new Set(titles).size];
    }`);
  assert.deepEqual(paged.output, [4, 120, 120]);
  console.log("✓ one page came with a note of the next, and the headers led through all 120");

  const bytes = Buffer.from(Array.from({ length: 1024 }, (_, index) => index % 256));
  const uploaded = runById(`
    const attachment = { base64: "${bytes.toString("base64")}", filename: "bytes.zip" };
    const { id } = await issueCreateIssueAttachment({ ${REPO}, index: 1, body: { attachment } });
    return await issueGetIssueAttachment({ ${REPO}, index: 1, attachment_id: id });`);
  const { name, size, browser_download_url: address } = uploaded.output as Record<string, string>;
  assert.deepEqual([name, size], ["bytes.zip", bytes.length]);
  // Gitea's API has no operation for an attachment's content.
  assert.deepEqual(Buffer.from(await (await fetch(address as string, { headers })).arrayBuffer()), bytes);
  console.log("✓ an attachment was uploaded, and read back byte for byte");

  const deletions = { path: "repos_eraseByOwnerAndRepo", operationId: "repoDelete" };
  for (const [toolNames, tool] of Object.entries(deletions)) {
    const denied = toolshape(
      ["run", "-", "--tool-names", toolNames, "--deny", "*delete*"],
      `await ${tool}({ ${REPO} })`,
    );
    assert.equal(denied.status, 1, denied.stderr);
    assert.equal(await repositoryStatus(), 200);
  }
  run(`await ${deletions.path}({ ${REPO} })`);
  assert.equal(await repositoryStatus(), 404);
  console.log('✓ under --deny "*delete*" no script could delete the repository, and without it one could');
} finally {
  await gitea.stop();
}
