const identities = new WeakMap<object, string>();
let next = 0;

/**
 * Returns an id that is unique to an object. It serves as a texture's `look` for data that is never changed in place.
 */
export function identityOf(thing: object): string {
  const identity = identities.get(thing) ?? String(next++);
  identities.set(thing, identity);
  return identity;
}
