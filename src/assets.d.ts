declare module '*.svg' {
  const source: string;
  export default source;
}

declare module '*.TXT' {
  const text: string;
  export default text;
}

declare module '*.css';

declare module '*.woff?inline' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*.txt' {
  const text: string;
  export default text;
}
