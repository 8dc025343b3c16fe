import { codeEndedBy, continues, NO_BURST, withKey } from './bursts';

const TEXT_INPUT = 'input:not([type=checkbox], [type=radio])';

/** As an edit, so that React hears of it. */
function putBack(field: HTMLInputElement, text: string): void {
  field.setRangeText(text, 0, field.value.length, 'end');
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

/**
 * A USB scanner types wherever the focus is, and then presses Enter. Keys that no field takes go to `box`.
 * A scan that lands in another field, such as a quantity, is taken out of it again. Gives the function that stops this.
 */
export function watchScanner(box: HTMLInputElement, onCode: (code: string) => void): () => void {
  let burst = NO_BURST;
  let textBefore = '';

  function hear(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, target } = event;
    if (ctrlKey || metaKey || !(target instanceof Element)) return;
    const field = target.matches(TEXT_INPUT) ? (target as HTMLInputElement) : undefined;
    const isInDialog = target.matches('dialog, dialog *');
    const code = codeEndedBy(burst, event);
    if (!continues(burst, event)) textBefore = field?.value ?? '';
    burst = withKey(burst, event);

    if (/^\w$/.test(key) && !field && !isInDialog && !target.matches('textarea, select'))
      box.focus({ preventScroll: true });
    // Whoever has opened the panel's search wants to scan into it.
    if (!code || field === box || (field && isInDialog)) return;
    event.preventDefault();
    event.stopPropagation();
    if (field) putBack(field, textBefore);
    onCode(code);
  }

  document.addEventListener('keydown', hear, true);
  return () => document.removeEventListener('keydown', hear, true);
}
