// A notice that appears while a button's work runs, or just after it, is that work's outcome. Any other is part of the page.

/** Long enough for a slow phone to render the outcome. */
const OUTCOME_MS = 1000;

const recent = new Set<{ path: string }>();

export function trackAction(work: Promise<unknown>): void {
  const action = { path: window.location.pathname };
  const end = (): void => void setTimeout(() => recent.delete(action), OUTCOME_MS);
  recent.add(action);
  work.then(end, end);
}

/** False once the action has led to another page, whose notices are its own. */
export function hasRecentAction(): boolean {
  return [...recent].some(({ path }) => path === window.location.pathname);
}
