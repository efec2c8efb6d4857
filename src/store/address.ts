// The address names the stored game that a tab has open, so that a reload or a restored tab finds it again.
const MARK = '#stored=';

export function storedIdInAddress(): string | undefined {
  return location.hash.startsWith(MARK) ? location.hash.slice(MARK.length) : undefined;
}

export function putInAddress(id: string | undefined): void {
  history.replaceState(null, '', `${location.pathname}${location.search}${id ? MARK + id : ''}`);
}

/** Where a shared link should lead. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}
