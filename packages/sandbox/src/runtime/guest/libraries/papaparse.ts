import Papa from "papaparse";
import { provide, takingText } from "./provide.ts";

provide({ ...Papa, parse: takingText((text, config?: Papa.ParseConfig) => Papa.parse(text, config)) });
