/** False while the runtime itself reads a value, as to pass it on. That is not the script looking at it. */
export let isScriptLooking = true;

export function withoutLooking<Value>(read: () => Value): Value {
  const before = isScriptLooking;
  isScriptLooking = false;
  try {
    return read();
  } finally {
    isScriptLooking = before;
  }
}
