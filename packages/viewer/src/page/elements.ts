// Text from files reaches the page only through `textContent`.

export type Fact = [name: string, value: string];

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function showFacts(list: HTMLElement, facts: Fact[]): void {
  const item = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  list.replaceChildren(...facts.flatMap(([name, value]) => [item('dt', name), item('dd', value)]));
}

/** A line over the picture, or none. */
export function showNotice(text: string = ''): void {
  Object.assign(element('notice'), { textContent: text, hidden: !text });
}

export function toSentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  // The library's advice is for programmers.
  const cause = text
    .replace(/^files\/\d+/, 'the file')
    .replace(/; (register a decoder|limits\.).*|, which needs a codec.*/, '');
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}

export function download(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  const unit = ['byte', 'kilobyte', 'megabyte', 'gigabyte'][power];
  return (bytes / 1000 ** power).toLocaleString('en', {
    style: 'unit',
    unit,
    maximumFractionDigits: 1,
  });
}

/** A file's name without its folder and its extension. */
export function stemOf(name: string): string {
  return name.replace(/^.*[\\/]|\.\w+$/gs, '');
}
