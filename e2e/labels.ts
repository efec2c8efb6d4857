/** Pairs that overlap, of the labels on show and the panels. */
export function overprints(page) {
  return page.evaluate(() => {
    const labels = [...document.querySelectorAll('.label')].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
    const others = [...labels, ...document.querySelectorAll('.hud .panel, .hud button, .score-bar, .prompt')];
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return labels.flatMap((label) =>
      others
        .filter((other) => other !== label && meet(label.getBoundingClientRect(), other.getBoundingClientRect()))
        .map((other) => `${label.className} on ${other.className}`),
    );
  });
}
