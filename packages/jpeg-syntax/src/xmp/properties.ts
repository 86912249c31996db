/** A property of the image, with the white space before it. */
export interface Property {
  name: string;
  start: number;
  end: number;
  isAttribute: boolean;
  /** The start tag of its `rdf:Description`, up to the end of those attributes that are no properties. */
  description: { opening: string };
}

const MARKUP =
  /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<(\/?)([^\s<>/?!"']+)(?=[\s/>])((?:"[^"<]*"|'[^'<]*'|[^<>"']+(?=[>"']))*)>/gs;
const ATTRIBUTE = /\s*([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/gy;

/** Where the top-level properties of a packet are. XMP writes each as an attribute or as an element. */
export function findProperties(packet: string): Property[] {
  const properties: Property[] = [];
  let description = { opening: '' };
  // The open elements from `rdf:RDF` on.
  let depth = 0;
  let [start, lastEnd] = [0, 0];
  for (const { 0: tag, 1: closes, 2: name, 3: attributes, index } of packet.matchAll(MARKUP)) {
    if (!name) continue;
    if (!closes && depth === 1) {
      description = { opening: '<rdf:Description' };
      for (const { 0: text, 1: key, index: offset } of attributes.matchAll(ATTRIBUTE)) {
        const at = index + 1 + name.length + offset;
        if (/^(xml(ns)?:|(rdf:)?about$)/.test(key)) description.opening += text;
        else
          properties.push({
            name: key,
            start: at,
            end: at + text.length,
            isAttribute: true,
            description,
          });
      }
    }
    if (!closes && depth === 2) start = packet.slice(lastEnd, index).trim() ? index : lastEnd;
    if (!closes && (depth > 0 || name === 'rdf:RDF')) depth++;
    lastEnd = index + tag.length;
    if (depth > 0 && (closes || tag.endsWith('/>')) && --depth === 2)
      properties.push({ name, start, end: lastEnd, isAttribute: false, description });
  }
  return properties;
}

/** The packet without some of its properties. */
export function withoutProperties(packet: string, properties: Property[]): string {
  const sorted = properties.toSorted((a, b) => a.start - b.start);
  const kept = sorted.map(({ start }, i) => packet.slice(sorted[i - 1]?.end ?? 0, start));
  return kept.join('') + packet.slice(sorted.at(-1)?.end ?? 0);
}
