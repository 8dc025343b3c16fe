import { language, pathIn } from '@porunai/domain/i18n/locale';
import type { MouseEvent, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../../text/t';

/** The word தமிழ் in the shop's text face, drawn so that an English page needs no Tamil font for it. */
const TAMIL =
  'M17 36l0 8l10 0l0-8zM17 61q5 0 8-3q2-3 2-7l0-1l-11 0q-3 0-4 2q-2 1-2 4q0 2 2 4q2 1 5 1zM49 60q0 9-6 14q-6 5-17 5q-2 0-6 0q-5 0-6 0q-7 0-12 2l0-6q5-2 12-2q2 0 6 0q4 0 6 0q8 0 12-3q3-3 3-10q0-4-2-6q-1-3-5-4l0 1q0 7-4 12q-5 4-13 4q-7 0-11-3q-3-3-3-8q0-9 7-11l0-15l31 0l0 6l-7 0l0 8q8 1 11 5q4 5 4 11zM100 32q3 3 5 7q2 4 2 9q0 9-5 13q-5 5-14 5l-31 0l0-36l7 0l0 30l14 0l0-19q0-5 3-9q3-3 9-3l1 0q-1-2-1-4q0-4 4-7q4-3 11-3q7 0 12 4q4 4 4 11l0 36l-7 0l0-36q0-4-2-7q-3-2-7-2q-4 0-6 1q-2 2-2 5q0 3 3 5zM85 41l0 19l3 0q6 0 8-3q3-3 3-9q0-5-2-9q-2-4-7-4q-5 0-5 6zM134 80l0-6q6 4 12 4q4 0 9-2q4-1 5-2q-3-1-5-3q-2-2-2-5l-21 0l0-36l7 0l0 30l13 0l0-19q0-5 4-9q3-3 9-3q8 0 12 6q5 5 5 13q0 9-5 13q-5 5-14 5l-3 0q0 3 2 5q2 1 6 1l4 0l0 6l-1 0q-3 0-6 1q-2 0-6 2q-7 3-13 3q-6 0-12-4zM160 41l0 19l2 0q7 0 9-3q3-3 3-9q0-5-2-9q-2-4-7-4q-5 0-5 6zM160 21q0 2-1 3q-2 2-4 2q-2 0-3-2q-1-1-1-3q0-2 1-4q1-1 3-1q2 0 4 1q1 2 1 4z';

/** A reload, unlike a link, keeps what the page was opened with: the packs of Buy Now, or where to go after signing in. */
function switchInPlace(event: MouseEvent<HTMLAnchorElement>): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  window.history.replaceState(window.history.state, '', event.currentTarget.href + window.location.hash);
  window.location.reload();
}

/** A link to this same page in the other language, named in that language. */
export function LanguageSwitch({ className, isShort }: { className?: string; isShort?: boolean }): ReactNode {
  const { pathname, search } = useLocation();
  const other = language() === 'en' ? 'ta' : 'en';
  return (
    <a
      lang={other}
      hrefLang={other}
      href={pathIn(other, pathname + search)}
      className={className}
      aria-label={t('nav.otherLanguage')}
      onClick={switchInPlace}
    >
      {other === 'en' ? (
        t(isShort ? 'nav.otherLanguageShort' : 'nav.otherLanguage')
      ) : (
        <svg viewBox="0 0 188 96" width={42} height={24} fill="currentColor" aria-hidden="true">
          <path d={TAMIL} />
        </svg>
      )}
    </a>
  );
}
