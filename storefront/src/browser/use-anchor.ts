import { useEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { scrollBehavior } from './motion';

/**
 * Takes the eye and the focus to the #anchor of a link, once the page has what it points at: smoothly from the same
 * page, at once from another. On a fresh load, and on Back, the browser does it.
 */
export function useAnchor(isReady: boolean): void {
  const { hash, key } = useLocation();
  const isFollowed = useNavigationType() !== NavigationType.Pop;
  const arrivedBy = useRef(key);
  useEffect(() => {
    const target = isReady && isFollowed && document.getElementById(hash.slice(1));
    if (!target) return;
    target.scrollIntoView({ behavior: key === arrivedBy.current ? 'instant' : scrollBehavior() });
    (target instanceof HTMLFormElement ? target.querySelector('input') : target)?.focus({
      preventScroll: true,
    });
  }, [hash, key, isReady, isFollowed]);
}
