import * as yaml from "yaml";
import { provide, takingText } from "./provide.ts";

provide({
  ...yaml,
  parse: takingText(yaml.parse),
  parseDocument: takingText(yaml.parseDocument),
  parseAllDocuments: takingText(yaml.parseAllDocuments),
});
