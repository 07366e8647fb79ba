/** A list without its repeats. Nearly all lists here are too short for a Set to pay. */
export function distinct<Member>(list: readonly Member[]): Member[] {
  return list.length > 16 ? [...new Set(list)] : list.filter((member, index) => list.indexOf(member) === index);
}
