import { startTransition, useEffect, useState, type RefObject } from 'react';

/** Whether some of an element is on the screen, which `margin` may narrow. Undefined until the browser has looked. */
export function useInView(element: RefObject<Element | null>, margin = '0px'): boolean | undefined {
  const [isInView, setInView] = useState<boolean>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => startTransition(() => setInView(changes.at(-1)?.isIntersecting)),
      { rootMargin: margin },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, margin]);
  return isInView;
}
