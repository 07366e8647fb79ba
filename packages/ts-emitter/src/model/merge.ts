import { ANY, NEVER, type Property, type Type } from "./type.ts";
import type { TypeTable } from "./type-table.ts";

type Intersect = (types: Type[]) => Type;

/** The one object type that admits what all of these admit. */
export function mergeObjects(types: Type[], table: TypeTable, intersect: Intersect): Type {
  const objects = types.map(({ shape }) => shape).filter((shape) => shape.form === "object");
  const listings = new Map<string, { property: Property; others: Type }[]>();
  const countsByOthers = new Map<Type, number>();
  for (const { properties, others = ANY } of objects) {
    countsByOthers.set(others, (countsByOthers.get(others) ?? 0) + 1);
    for (const property of properties) {
      const listing = listings.get(property.name) ?? [];
      listings.set(property.name, listing);
      listing.push({ property, others });
    }
  }
  const properties = [...listings].map(([name, listing]) => {
    // Each object that does not list the property holds it to the type of its other properties.
    const unlisted = [...countsByOthers].flatMap(([others, count]) =>
      others !== ANY && listing.filter((entry) => entry.others === others).length < count ? others : [],
    );
    const type = intersect([...listing.map(({ property }) => property.type), ...unlisted]);
    return { name, type, isRequired: listing.some(({ property }) => property.isRequired) };
  });
  const others = intersect([...countsByOthers.keys()]);
  if (properties.some(({ type, isRequired }) => isRequired && type.kinds === 0)) return NEVER;
  return table.object(
    others === NEVER ? properties.filter(({ type }) => type.kinds !== 0) : properties,
    others === ANY ? undefined : others,
  );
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
