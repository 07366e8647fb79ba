export { openSources, type Sources, type SourcesOptions } from "./open-sources.ts";
