// What a request or a response may carry, in Swagger 2's words or OpenAPI 3's.
import { essenceOf, FORM, isJsonType, isRowsType, isTextType, MULTIPART } from "../http/media-types.ts";
import { type Entry, entryOf, type OpenApiDocument, textOf } from "./document.ts";
import { readSerialization, type Serialization } from "./parameters.ts";

export interface Offer {
  mediaType: string;
  schema: unknown;
  /** One row of a stream, since OpenAPI 3.2. */
  itemSchema?: unknown;
  encoding: Entry;
}

/** How a field of a form is written: in a style, or else as a media type. */
export interface FieldEncoding {
  serialization: Serialization | undefined;
  contentType: string | undefined;
}

export interface Body extends Pick<Offer, "mediaType" | "schema"> {
  format: "json" | "form" | "multipart" | "text" | "file";
  required: boolean;
  description: string | undefined;
  /** All that the operation takes, `mediaType` among them. */
  offers: Offer[];
  fields: Map<string, FieldEncoding>;
  /** A multipart form that the operation takes too, which is the only way to send it a file. */
  upload?: Body;
}

const JSON_PATCH = "application/json-patch+json";

/** In order of preference. A tool sends the first of these that its operation offers. */
const BODY_FORMATS: [Body["format"], (essence: string) => boolean][] = [
  ["json", (essence) => essence === "application/json"],
  ["json", (essence) => isJsonType(essence) && essence !== JSON_PATCH],
  ["json", isJsonType],
  ["form", (essence) => essence === FORM],
  ["multipart", (essence) => essence.startsWith("multipart/")],
  ["text", isTextType],
  ["file", () => true],
];

export function readBody(document: OpenApiDocument, body: Entry): Body | undefined {
  const offers = offersOf(document, body.content);
  const [first, ...others] = BODY_FORMATS.flatMap(([format, fits]): Body[] => {
    const offer = offers.find(({ mediaType }) => fits(essenceOf(mediaType)));
    if (!offer) return [];
    const { mediaType, schema = {}, encoding } = offer;
    const fields = new Map(Object.entries(encoding).map(([name, each]) => [name, readEncoding(entryOf(each))]));
    const described = { required: body.required === true, description: document.prose(body.description) };
    return [{ format: isBinary(document, schema) ? "file" : format, mediaType, schema, offers, fields, ...described }];
  });
  return first && { ...first, upload: others.find(({ format }) => format === "multipart") };
}

/** JSON Patch, where it is offered beside another kind of JSON. It is then the media type of a body that is a list. */
export function jsonPatchOf({ format, mediaType, offers }: Body): Offer | undefined {
  const offer = offers.find((each) => essenceOf(each.mediaType) === JSON_PATCH);
  return format === "json" && offer?.mediaType !== mediaType ? offer : undefined;
}

function readEncoding(encoding: Entry): FieldEncoding {
  // A `type` is Swagger's, whose fields all have a style.
  const hasStyle = ["style", "explode", "allowReserved", "type"].some((key) => key in encoding);
  return {
    serialization: hasStyle ? readSerialization(encoding) : undefined,
    contentType: textOf(encoding.contentType),
  };
}

/** Swagger 2's `body` and `formData` parameters as OpenAPI 3's `requestBody`. */
export function swaggerBody(parameters: Entry[], consumes: string[]): Entry | undefined {
  const body = parameters.find((entry) => entry.in === "body");
  if (body) return { ...body, content: contentOf(consumes, body.schema) };
  const fields = parameters.filter((entry) => entry.in === "formData");
  if (fields.length === 0) return undefined;
  const properties = Object.fromEntries(fields.map((field) => [field.name, field]));
  const required = fields.filter((field) => field.required === true).map((field) => field.name);
  const hasFile = fields.some(({ type, items }) => type === "file" || entryOf(items).type === "file");
  const isMultipart = hasFile || (consumes.includes(MULTIPART) && !consumes.includes(FORM));
  const media = { schema: { type: "object", properties, required }, encoding: properties };
  return { required: required.length > 0, content: { [isMultipart ? MULTIPART : FORM]: media } };
}

/**
 * The forms in which a response may come: the one that its tool asks for, then any of rows, since APIs stream by an
 * argument or by default, whatever they are asked for. An empty response has none, and a file has no schema.
 */
export function readResponse(document: OpenApiDocument, response: Entry, produces: string[]): Offer[] {
  const offers = offersOf(document, response.schema ? contentOf(produces, response.schema) : response.content);
  const streams = offers.filter(({ mediaType }) => isRowsType(mediaType));
  const asked =
    offers.find((offer) => isJsonType(offer.mediaType) && !streams.includes(offer)) ?? streams[0] ?? offers[0];
  return [...new Set(asked ? [asked, ...streams] : [])].map((offer) =>
    isBinary(document, offer.schema) ? { ...offer, schema: undefined } : offer,
  );
}

function contentOf(mediaTypes: string[], schema: unknown): Entry {
  return Object.fromEntries((mediaTypes.length > 0 ? mediaTypes : ["*/*"]).map((type) => [type, { schema }]));
}

function offersOf(document: OpenApiDocument, content: unknown): Offer[] {
  return Object.entries(document.follow(content)).map(([written, media]) => {
    const { schema, itemSchema, encoding } = document.follow(media);
    // Generators write a wildcard where they mean JSON.
    const meansJson = /^(\*|application)\/\*/.test(written) && !isBinary(document, schema);
    return { mediaType: meansJson ? "application/json" : written, schema, itemSchema, encoding: entryOf(encoding) };
  });
}

function isBinary(document: OpenApiDocument, schema: unknown): boolean {
  const { $ref } = entryOf(schema);
  return describesBytes(entryOf(typeof $ref === "string" ? document.at($ref) : schema));
}

/** Swagger 2, OpenAPI 3.0 and OpenAPI 3.1 each have their way to say so. */
export function describesBytes({ type, format, contentMediaType, contentEncoding }: Entry): boolean {
  if (type === "file" || (format === "binary" && type !== "array")) return true;
  if (typeof contentMediaType !== "string" || contentEncoding !== undefined) return false;
  return !isJsonType(contentMediaType) && !isTextType(contentMediaType);
}
