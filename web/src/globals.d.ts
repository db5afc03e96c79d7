// `wasm_bindgen` itself is declared in the file that `web/build` generates.

type Page = wasm_bindgen.Page;

interface Window {
  host: object;
}
