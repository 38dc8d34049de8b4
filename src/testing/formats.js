const modules = Object.values(import.meta.glob('../**/formats.ts', { eager: true }));

/** Each format once, though a module may export another module's formats too. */
export const formats = [...new Set(modules.flatMap(Object.values))].filter((each) => each.decode);

export const formatNamed = (name) => formats.find((format) => format.name === name.split(':')[0]);

/** An entry's text, written by hand. */
export const entry = (name, data, version = 1) =>
  JSON.stringify({ format: `recess-arcade/${name.split(':')[0]}`, version, data });
