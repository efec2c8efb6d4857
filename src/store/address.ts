// What follows the `#` in the page's address. Any static host serves that, from any folder.

/** A stored game is `#stored=ID`. Any other screen is `#SCREEN=RULES`, with `/SUBJECT` if it has one. */
export type Address = { stored: string } | { screen: string; rules?: string; subject?: string };

export function readAddress(hash: string): Address {
  const [[screen, value] = ['home', '']] = new URLSearchParams(hash.slice(1));
  if (screen === 'stored') return { stored: value };
  const [rules, ...rest] = value.split('/');
  return { screen, rules: rules || undefined, subject: rest.join('/') || undefined };
}

export function writeAddress(address: Address): string {
  if ('stored' in address) return `#stored=${encodeURIComponent(address.stored)}`;
  const { screen, rules = '', subject } = address;
  return screen === 'home' ? '' : `#${screen}=${rules}${subject ? `/${encodeURIComponent(subject)}` : ''}`;
}

/** Where a shared link should lead. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}
