import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';

/** Goes to the section that the address names. The browser can't, because the section arrives after the page. */
export function useSectionInView(isShown: boolean): void {
  const { hash, key } = useLocation();
  useEffect(() => {
    if (!isShown || !hash) return;
    // After the shell has put a new page at its top.
    const frame = requestAnimationFrame(() => document.getElementById(hash.slice(1))?.scrollIntoView());
    return () => cancelAnimationFrame(frame);
  }, [isShown, hash, key]);
}
