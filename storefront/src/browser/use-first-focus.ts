import { useEffect, useEffectEvent } from 'react';

/** Puts the cursor in a field when a page opens. It waits a frame, since a new page first gives the focus to its top. */
export function useFirstFocus(field: () => HTMLElement | null | undefined): void {
  const focus = useEffectEvent(() => {
    if (!document.activeElement?.matches('input, select, textarea')) field()?.focus();
  });
  useEffect(() => {
    const frame = requestAnimationFrame(() => focus());
    return () => cancelAnimationFrame(frame);
  }, []);
}
