import { request } from "../bridge.ts";
import { bytesOfView, fromBinary } from "./bytes.ts";

export const crypto = {
  randomUUID: (): string => request("randomUuid"),
  getRandomValues<View extends ArrayBufferView>(view: View): View {
    bytesOfView(view).set(fromBinary(request("randomBytes", view.byteLength)));
    return view;
  },
};
