import { shopPath } from '@porunai/domain/pages/links';
import { ArrowLeft, Search } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type FormEvent, type MouseEvent, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { t } from '../../text/t';
import { ErrorBoundary } from '../../ui/feedback/error-boundary';
import styles from './header-search.module.css';
import type { ListState } from './suggestions';

type SuggestionsModule = typeof import('./suggestions');

const LIST_ID = 'suggestions';

/** The box is here, not with the suggestions, so that a tap opens the keyboard at once and no key is lost while they load. */
function SearchSheet({ loaded, onClose }: { loaded?: SuggestionsModule; onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const [words, setWords] = useState('');
  const [list, setList] = useState<ListState>();
  const navigate = useNavigate();
  const close = (): void => dialog.current?.close();

  useLayoutEffect(() => {
    dialog.current?.showModal();
    box.current?.focus();
  }, []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    close();
    void navigate(words ? shopPath({ q: words }) : '/shop');
  }

  function closeAfterChoice({ target, ctrlKey, metaKey }: MouseEvent): void {
    if (target === dialog.current || ((target as Element).closest('a') && !ctrlKey && !metaKey)) close();
  }

  return (
    <dialog
      ref={dialog}
      className={styles.sheet}
      aria-label={t('nav.search')}
      onClose={onClose}
      onClick={closeAfterChoice}
    >
      <form role="search" onSubmit={submit}>
        <button type="button" aria-label={t('page.close')} onClick={close}>
          <ArrowLeft size={22} />
        </button>
        <input
          ref={box}
          role="combobox"
          aria-label={t('nav.search')}
          aria-autocomplete="list"
          aria-expanded={list !== undefined}
          aria-controls={list && LIST_ID}
          aria-activedescendant={list?.activeId}
          placeholder={t('shop.search')}
          inputMode="search"
          enterKeyHint="search"
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          maxLength={100}
          onChange={({ target }) => setWords(target.value.trim())}
        />
        <button type="submit" aria-label={t('search.submit')}>
          <Search size={22} />
        </button>
      </form>
      <ErrorBoundary>
        {loaded && <loaded.Suggestions id={LIST_ID} words={words} box={box} onListChange={setList} />}
      </ErrorBoundary>
    </dialog>
  );
}

/** Until scripts have loaded it is a link to the shop page's own box. */
export function HeaderSearch({ className }: { className?: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [loaded, setLoaded] = useState<SuggestionsModule>();

  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setOpen(true);
    // Without them the box still searches.
    import('./suggestions').then(setLoaded, () => undefined);
  }

  return (
    <>
      <Link
        to="/shop#search"
        className={className}
        aria-label={t('nav.search')}
        aria-haspopup="dialog"
        onClick={open}
      >
        <Search size={22} />
      </Link>
      {isOpen && <SearchSheet loaded={loaded} onClose={() => setOpen(false)} />}
    </>
  );
}
