/** The promise's value, or `undefined` once the time is up. It leaves no timer behind. */
export async function waitAtMost<Value>(ms: number, promise: Promise<Value>): Promise<Value | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeUp = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  try {
    return await Promise.race([promise, timeUp]);
  } finally {
    clearTimeout(timer);
  }
}

/** The promise's value, or this error once the time is up. */
export async function failAfter<Value>(ms: number, promise: Promise<Value>, error: () => Error): Promise<Value> {
  const settled = await waitAtMost(ms, Promise.all([promise]));
  if (!settled) throw error();
  return settled[0];
}
