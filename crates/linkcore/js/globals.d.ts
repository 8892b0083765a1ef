/** The bytes of an entry's wasm. scripts/build-package.js puts them in. */
declare module 'embedded-wasm' {
  const bytes: Uint8Array<ArrayBuffer>
  export default bytes
}

declare const WXWebAssembly: { instantiate(path: string, imports: object): Promise<{ instance?: object }> }
