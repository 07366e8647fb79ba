import { stringifyJson } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { type Body, jsonPatchOf } from "../document/content.ts";
import { entryOf } from "../document/document.ts";
import type { Parameter, Serialization } from "../document/parameters.ts";
import { essenceOf, isJsonType } from "../http/media-types.ts";
import { filesIn, looksLikeFile, readFileValue } from "./files.ts";
import { mediaTypeOf, writeMultipart } from "./multipart.ts";
import { encoderFor, type Sift, scalarText, toPairs } from "./serialize.ts";

type Written = [mediaType: string, content: string | Buffer];

/** @throws if the value cannot be sent as it is. */
export function writeBody(body: Body, value: unknown, holdsFiles: Map<string, boolean>, sift: Sift): Written {
  const isUpload = ([name, field]: [string, unknown]): unknown =>
    holdsFiles.get(name) && filesIn(field).some(looksLikeFile);
  if (body.upload && Object.entries(entryOf(value)).some(isUpload))
    return writeBody(body.upload, value, holdsFiles, sift);
  switch (body.format) {
    case "json":
      return [((Array.isArray(value) && jsonPatchOf(body)) || body).mediaType, stringifyJson(value) as string];
    case "form":
      return [body.mediaType, writeForm(body, value, sift)];
    case "multipart":
      return writeMultipart(body, entryOf(value), holdsFiles, sift);
    case "text":
      return [body.mediaType.replace("text/*", "text/plain"), scalarText(value)];
    case "file": {
      const file = readFileValue(value, "body");
      const declared = body.offers.map(({ mediaType }) => mediaType);
      return [mediaTypeOf(file, declared), file.bytes];
    }
  }
}

/** Where kinds of JSON mean different things, as Kubernetes' patches do, the caller may choose among them. */
export function contentTypeParameter(body: Body | undefined): Parameter[] {
  if (body?.format !== "json" || essenceOf(body.mediaType) === "application/json") return [];
  const patch = jsonPatchOf(body);
  // JSON is YAML too.
  const choices = body.offers.filter((offer) => offer !== patch && /\+(json|yaml)$/.test(essenceOf(offer.mediaType)));
  if (choices.length < 2) return [];
  const schema = { type: "string", enum: choices.map(({ mediaType }) => mediaType), default: body.mediaType };
  const description = "How the API reads a body that is an object.";
  return [
    { name: "Content-Type", in: "header", schema, description, required: false, style: "simple", explode: false },
  ];
}

function writeForm({ fields }: Body, form: unknown, sift: Sift): string {
  return Object.entries(entryOf(form))
    .flatMap(([name, value]) => {
      const { serialization = usualFor(value, fields.get(name)?.contentType) } = fields.get(name) ?? {};
      return sift(toPairs(name, value, serialization, encoderFor(serialization)));
    })
    .map((pair) => pair.join("="))
    .join("&");
}

function usualFor(value: unknown, contentType = ""): Serialization {
  if (isJsonType(contentType)) return { style: "json", explode: false };
  return { style: [value].flat().some(isObject) ? "deepObject" : "form", explode: true };
}
