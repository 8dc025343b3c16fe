import { useEffect, useRef, type ComponentProps } from 'react';

/** For a `<details>` that is a menu: a choice, a click elsewhere, tabbing away or Escape closes it. */
export function useDropdown(): ComponentProps<'details'> {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    function closeUnlessInside({ target, type }: Event): void {
      const inside = type === 'click' ? menu.current?.firstElementChild : menu.current;
      if (!inside?.contains(target as Node)) menu.current?.removeAttribute('open');
    }
    const events = ['click', 'focusin'];
    events.forEach((type) => document.addEventListener(type, closeUnlessInside));
    return () => events.forEach((type) => document.removeEventListener(type, closeUnlessInside));
  }, []);

  return {
    ref: menu,
    onKeyDown({ key, currentTarget }) {
      if (key !== 'Escape') return;
      currentTarget.removeAttribute('open');
      currentTarget.querySelector('summary')?.focus();
    },
  };
}
