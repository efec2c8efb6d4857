/**
 * A list keeps the focus after it is used, and would take a letter or digit as the start of an option. On a screen where
 * those are commands, a list is worked by Space and the arrows alone.
 */
export function keepOutOfList(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey } = event;
  const isList = target instanceof HTMLSelectElement && !target.closest('[role="dialog"]');
  if (isList && /^\S$/u.test(key) && !ctrlKey && !metaKey) event.preventDefault();
}
