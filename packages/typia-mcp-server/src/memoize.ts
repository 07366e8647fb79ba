export function once<Value>(compute: () => Value): () => Value {
  let computed: { value: Value } | undefined;
  return () => {
    computed ??= { value: compute() };
    return computed.value;
  };
}

/** Keeps what is made from a schema for as long as the schema lives: stateless HTTP builds a server for each request. */
export function perSchema<Schema extends object, Value>(compute: (schema: Schema) => Value): (schema: Schema) => Value {
  const computed = new WeakMap<Schema, Value>();
  return (schema) => {
    if (!computed.has(schema)) computed.set(schema, compute(schema));
    return computed.get(schema) as Value;
  };
}
