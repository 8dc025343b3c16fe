// Part of the first script, so it imports nothing.

const KEY = 'language';

/**
 * Remembers the use of the language switch, in this browser alone. The choice acts only on the shop's bare address,
 * reached from outside. Any other link opens in the language that it names. True when this page is being left.
 */
export function followChosenLanguage(): boolean {
  document.addEventListener('click', ({ target }) => {
    const chosen = (target as Element).closest?.('a[hreflang]')?.getAttribute('hreflang');
    try {
      if (chosen) localStorage.setItem(KEY, chosen);
    } catch {
      // Without storage, the switch still works.
    }
  });
  const front = `${location.origin}/`;
  try {
    if (location.href !== front || document.referrer.startsWith(front)) return false;
    if (localStorage.getItem(KEY) !== 'ta') return false;
  } catch {
    return false;
  }
  location.replace('/ta');
  return true;
}
