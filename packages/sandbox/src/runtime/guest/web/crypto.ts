import { request } from "../bridge.ts";
import { binaryOf, bytesOfView, fromBinary } from "./bytes.ts";

export const crypto = {
  randomUUID: (): string => request("randomUuid"),
  getRandomValues<View extends ArrayBufferView>(view: View): View {
    bytesOfView(view).set(fromBinary(request("randomBytes", view.byteLength)));
    return view;
  },
  subtle: {
    digest(algorithm: string | { name: string }, data: unknown): Promise<ArrayBuffer> {
      const name = typeof algorithm === "string" ? algorithm : algorithm.name;
      return new Promise((resolve) => {
        const hex = request("digest", name, null, binaryOf(data));
        resolve(fromBinary(request("encodeText", hex, "hex")).buffer);
      });
    },
  },
};
