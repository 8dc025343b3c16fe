import { Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { shellText } from '../text';
import styles from './panel-search.module.css';
import { SearchDialog } from './search-dialog';

const KEY = '/';

/** "/" wherever it would not be typed, and Ctrl+K or ⌘K anywhere. Neither opens it over another dialog. */
function isShortcut({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (altKey || document.querySelector('dialog[open]')) return false;
  if (ctrlKey || metaKey) return key === 'k';
  return (
    key === KEY && !(target as Element).closest('input:not([type=checkbox], [type=radio]), textarea, select')
  );
}

export function PanelSearch(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!isShortcut(event)) return;
      event.preventDefault();
      setOpen(true);
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <button
        type="button"
        className={styles.opener}
        aria-label={shellText('search.open')}
        aria-haspopup="dialog"
        aria-keyshortcuts="/ Control+K"
        onClick={() => setOpen(true)}
      >
        <Search size={20} />
        <span>
          {shellText('search.short')}
          <kbd aria-hidden>{KEY}</kbd>
        </span>
      </button>
      {isOpen && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}
