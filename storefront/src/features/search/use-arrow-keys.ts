import { useEffect, useEffectEvent, useState, type RefObject } from 'react';

/** What Safari gives the key that ends a composition, in place of `isComposing`. */
const FOR_THE_INPUT_METHOD = 229;

/** Moves through a combobox's options while the focus stays in its box. Gives the id of the one that Enter would open. */
export function useArrowKeys(box: RefObject<HTMLInputElement | null>, ids: string[]): string | undefined {
  const [chosen, setChosen] = useState<string>();
  const activeId = ids.find((id) => id === chosen);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    // A Tamil keyboard uses these same keys to choose among its own spellings.
    if (event.isComposing || event.keyCode === FOR_THE_INPUT_METHOD) return;
    if (event.key === 'Enter' && activeId) document.getElementById(activeId)?.click();
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      // Past either end lies the box itself.
      const stops = [undefined, ...ids];
      const next = stops.at((stops.indexOf(activeId) + (event.key === 'ArrowDown' ? 1 : -1)) % stops.length);
      setChosen(next);
      if (next) document.getElementById(next)?.scrollIntoView({ block: 'nearest' });
    } else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listening = new AbortController();
    box.current?.addEventListener('keydown', (event) => onKey(event), listening);
    box.current?.addEventListener('input', () => setChosen(undefined), listening);
    return () => listening.abort();
  }, [box]);
  return activeId;
}
