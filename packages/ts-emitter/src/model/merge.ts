import { ANY, NEVER, type Property, type Type } from "./type.ts";
import type { TypeTable } from "./type-table.ts";

type Intersect = (types: Type[]) => Type;

/** The one object type that admits what all of these admit. */
export function mergeObjects(types: Type[], table: TypeTable, intersect: Intersect): Type {
  const objects = types.map(({ shape }) => shape).filter((shape) => shape.form === "object");
  const listings = new Map<string, Map<object, Property>>();
  for (const object of objects) {
    for (const property of object.properties) {
      listings.set(property.name, (listings.get(property.name) ?? new Map()).set(object, property));
    }
  }
  const limiting = objects.filter(({ others }) => others);
  const others = limiting.length > 0 ? intersect(limiting.map((object) => object.others ?? ANY)) : undefined;
  const properties = [...listings].map(([name, byObject]) => {
    const listed = [...byObject.values()];
    const unlisted = limiting.filter((object) => !byObject.has(object)).map((object) => object.others ?? ANY);
    const type = intersect([...listed.map((property) => property.type), ...new Set(unlisted)]);
    return { name, type, isRequired: listed.some((property) => property.isRequired) };
  });
  if (properties.some(({ type, isRequired }) => isRequired && type.kinds === 0)) return NEVER;
  return table.object(others === NEVER ? properties.filter(({ type }) => type.kinds !== 0) : properties, others);
}

/** The one array or tuple type that admits what all of these admit. */
export function mergeArrays(types: Type[], table: TypeTable, intersect: Intersect): Type {
  const arrays = types.map(({ shape }) => shape).filter((shape) => shape.form === "array");
  const length = arrays.reduce((longest, { elements }) => Math.max(longest, elements.length), 0);
  const required = arrays.reduce((most, array) => Math.max(most, array.required), 0);
  const typeAt = (index: number): Type =>
    intersect(arrays.map(({ elements, rest }) => elements[index] ?? rest ?? NEVER));
  const elements = Array.from({ length }, (_, index) => typeAt(index));
  const end = elements.findIndex(({ kinds }) => kinds === 0);
  if (end === -1) return table.array(elements, required, typeAt(length));
  return end < required ? NEVER : table.array(elements.slice(0, end), required, undefined);
}
