import { useEffect } from 'react';
import { call } from '../../api/client';

/** Words that are changed sooner than this were a slip, not a wish. */
const READ_MS = 1500;
const GIVEN_UP_MS = 8000;

const reported: string[] = [];

/** Asks once more, this time to be counted. What is left of the same words while they are rubbed out is not. */
function report(q: string): void {
  if (reported.some((earlier) => earlier.startsWith(q))) return;
  reported.push(q);
  call('GET /api/search', { q, limit: 1 }).catch(() => undefined);
}

function typedNow(): string | undefined {
  const box = document.activeElement;
  return box instanceof HTMLInputElement && box.closest('[role=search]') ? box.value.trim() : undefined;
}

/** Tells the shop of words that found nothing, but only once the shopper has finished typing them. */
export function useMissReport(words: string | undefined): void {
  useEffect(() => {
    if (!words) return undefined;
    if (typedNow() === undefined) return report(words);
    if (typedNow() !== words.trim()) return undefined;

    const shownAt = Date.now();
    const listening = new AbortController();
    const timer = setTimeout(() => end(true), GIVEN_UP_MS);
    function end(isFinished: boolean): void {
      if (isFinished && words && !listening.signal.aborted) report(words);
      listening.abort();
      clearTimeout(timer);
    }
    function onInput(): void {
      const typed = typedNow() ?? '';
      if (typed !== words) end(!typed.startsWith(words ?? '') && Date.now() - shownAt > READ_MS);
    }
    document.addEventListener('input', onInput, listening);
    for (const type of ['focusout', 'submit', 'visibilitychange'])
      document.addEventListener(type, () => end(true), listening);
    return () => end(true);
  }, [words]);
}
