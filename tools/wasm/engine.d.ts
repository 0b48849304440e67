// The types of engine.js, the loader that Emscripten writes. Pointers are numbers.

export default function createEngine(settings: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    ready: (instance: WebAssembly.Instance) => void,
  ): {};
}): Promise<{
  HEAPU8: Uint8Array;
  allocateUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
  _free(pointer: number): void;
  _pzlsat_new(): number;
  _pzlsat_free(handle: number): void;
  _pzlsat_request(handle: number, json: number): number;
}>;
