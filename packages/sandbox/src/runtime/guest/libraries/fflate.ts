import * as fflate from "fflate";
import { provide } from "./provide.ts";

provide(fflate);
