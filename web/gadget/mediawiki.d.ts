/** The little of MediaWiki's API that the gadget uses. */
declare const mw: {
  config: { get(key: 'wgUserLanguage' | 'wgContentLanguage'): string };
  util: { addCSS(css: string): void; getUrl(title: string, query: Record<string, string>): string };
  hook(name: 'wikipage.content'): { add(handler: (content: JQuery) => void): void };
};

interface JQuery {
  find(selector: string): JQuery;
  each(visit: (index: number, element: Element) => void): void;
}
