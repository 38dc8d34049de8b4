export type Unbind = () => void;

export function together(...unbinds: (Unbind | undefined)[]): Unbind {
  return () => unbinds.forEach((unbind) => unbind?.());
}
