const identities = new WeakMap<object, string>();
let next = 0;

/** A text that differs from object to object: a texture's `look` for data that is never changed in place. */
export function identityOf(thing: object): string {
  const identity = identities.get(thing) ?? String(next++);
  identities.set(thing, identity);
  return identity;
}
