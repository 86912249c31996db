// The kinds of import that the build turns into strings: see tsup.config.ts.

declare module '*.wasm' {
  const hex: string;
  export default hex;
}

declare module '*.wgsl' {
  const source: string;
  export default source;
}

declare module '*?inline' {
  const source: string;
  export default source;
}
