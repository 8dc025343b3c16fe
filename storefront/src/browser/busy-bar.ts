/** The page stays as it is while a script comes, so a bar shows that the tap was heard. */
export function withBusyBar<Result>(fetching: Promise<Result>): Promise<Result> {
  if (import.meta.env.SSR) return fetching;
  const { classList } = document.documentElement;
  classList.add('busy');
  return fetching.finally(() => classList.remove('busy'));
}
