import type { Reads } from "@toolshape/policy";
import { newId } from "@toolshape/store";
import { type Archive, FILE_MS } from "../record/archive.ts";
import { remark } from "../record/run-record.ts";
import type { Attachment, RunFile, RunResult } from "../types.ts";
import { saveInFolder } from "./folder.ts";

/** The files that a sandbox's scripts have attached. A caller reaches only its own. */
export class AttachedFiles {
  private readonly archive: Archive;
  private readonly reads: Reads | undefined;
  private readonly folder: string | undefined;

  /** @param reads is given if rules follow what was read. */
  constructor(archive: Archive, reads: Reads | undefined, folder: string | undefined) {
    this.archive = archive;
    this.reads = reads;
    this.folder = folder;
  }

  async add(
    caller: string,
    runId: string,
    { name, mimeType, data }: Omit<RunFile, "id" | "size">,
  ): Promise<Attachment> {
    const attachment = { id: newId(), name, mimeType, size: data.length };
    await this.reads?.label(caller, attachment.id, { runId, keepMs: FILE_MS });
    await this.archive.putFile(caller, { ...attachment, data });
    const path = this.folder && (await saveInFolder(this.folder, name, data));
    return path ? { ...attachment, path } : attachment;
  }

  /** To read a file is as good as reading what its run had read. */
  async get(caller: string, id: string): Promise<RunFile | undefined> {
    const file = await this.archive.getFile(caller, id);
    if (file) await this.reads?.recall(caller, id);
    return file;
  }

  /** Gives a run that is over its `files`. @param atHand has the data that need not be read again, by id. */
  async complete(caller: string, result: RunResult, atHand?: Map<string, Buffer>): Promise<RunResult> {
    if (!result.attachments || result.paused) return result;
    const files: RunFile[] = [];
    const notes = [...(result.notes ?? [])];
    for (const attachment of result.attachments) {
      const data = atHand?.get(attachment.id) ?? (await this.get(caller, attachment.id).catch(() => undefined))?.data;
      if (data) files.push({ ...attachment, data });
      else notes.push(remark(`The file ${attachment.name} can no longer be read from the store.`));
    }
    return { ...result, files, ...(notes.length > 0 && { notes }) };
  }
}
