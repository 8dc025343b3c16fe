import { useEffect, useRef, type RefObject } from 'react';

/** Takes the reader to an element whenever a new answer arrives, since the button that asked for it has gone. */
export function useFocusOnChange(answer: object): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: 'start' });
  }, [answer]);
  return element;
}
