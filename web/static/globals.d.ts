/** What wasm-bindgen's script defines. Calling it starts the module; only the widget's has `mount`. */
declare const wasm_bindgen: {
  (options: { module_or_path: string | Promise<Response | ArrayBuffer> }): Promise<unknown>;
  mount(root: Element, link: string, shareBase: string, fallbackLanguage: string): { free(): void };
};
