/** A list without its repeats. Nearly all lists here are too short for a Set to pay. */
export function distinct<Member>(list: Member[]): Member[] {
  if (list.length < 2) return list;
  return list.length > 16 ? [...new Set(list)] : list.filter((member, index) => list.indexOf(member) === index);
}
