/**
 * What the replies have said of a file's version (RFC 9110, section 8.8). They are compared here,
 * because `If-Match` would cost a preflight across origins.
 */
export class Version {
  private tag: string | undefined;
  /** Mirrors of one file give it different dates. */
  private readonly dates = new Set<string>();

  /** Whether a reply is of the same version as those before it. */
  admits(headers: Headers): boolean {
    const tag = headers.get('ETag');
    const date = headers.get('Last-Modified');
    const opaque = (each: string): string => each.replace(/^W\//, '');
    if (tag && this.tag && opaque(tag) !== opaque(this.tag)) return false;
    // Only a strong tag promises the same bytes.
    const isSame = tag === this.tag && !tag.startsWith('W/');
    if (date && !isSame && this.dates.size > 0 && !this.dates.has(date)) return false;
    if (tag && (!this.tag || !tag.startsWith('W/'))) this.tag = tag;
    if (date) this.dates.add(date);
    return true;
  }
}
