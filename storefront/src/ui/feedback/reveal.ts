const TYPED_IN = 'textarea, input:not([type=radio], [type=checkbox], [type=file])';

/**
 * Brings a notice into view. An error takes the focus too, though not from a field that is being typed in.
 * Any other notice takes it only if what had it has left the page.
 */
export function reveal(notice: HTMLElement): void {
  notice.scrollIntoView({ block: 'nearest' });
  const focused = document.activeElement ?? document.body;
  const isError = notice.getAttribute('role') === 'alert';
  if (isError ? focused.matches(TYPED_IN) : focused !== document.body) return;
  notice.tabIndex = -1;
  notice.focus({ preventScroll: true });
}
