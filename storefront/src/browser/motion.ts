export function prefersStillness(): boolean {
  return window.matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function scrollStyle(): ScrollBehavior {
  return prefersStillness() ? 'instant' : 'smooth';
}
