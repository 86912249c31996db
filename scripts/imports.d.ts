// The kinds of import that the build turns into strings: see tsup.config.ts.

declare module '*.wasm' {
  const base64: string;
  export default base64;
}

declare module '*.wgsl' {
  const source: string;
  export default source;
}

declare module '*?inline' {
  const source: string;
  export default source;
}
