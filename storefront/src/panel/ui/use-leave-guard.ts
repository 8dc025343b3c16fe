import { useEffect } from 'react';

/** While it is on, leaving the page by a link, Back, a reload or a control marked `data-leaves` asks first. */
export function useLeaveGuard(isOn: boolean, question: string): void {
  useEffect(() => {
    if (!isOn) return undefined;
    const guarding = new AbortController();
    const options = { capture: true, signal: guarding.signal };
    const [{ href, pathname }, state] = [window.location, window.history.state as unknown];

    function isStopped(event: Event): boolean {
      if (confirm(question)) guarding.abort();
      else {
        event.preventDefault();
        event.stopPropagation();
      }
      return event.defaultPrevented;
    }
    function onClick(event: MouseEvent): void {
      const control = (event.target as Element).closest('a[href], [data-leaves]');
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
      const stays =
        control instanceof HTMLAnchorElement &&
        (control.pathname === pathname || control.target || opensElsewhere);
      if (control && !stays) isStopped(event);
    }
    // The browser has gone back already, so the page's address is put on the history again.
    function onBack(event: Event): void {
      if (window.location.pathname !== pathname && isStopped(event))
        window.history.pushState(state, '', href);
    }
    window.addEventListener('click', onClick, options);
    window.addEventListener('beforeback', onBack, options);
    window.addEventListener('beforeunload', (event) => event.preventDefault(), options);
    return () => guarding.abort();
  }, [isOn, question]);
}
