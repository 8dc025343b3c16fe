import { X } from 'lucide-react';
import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { Link } from 'react-router-dom';
import useSWR from 'swr';
import type { CallError } from '../../../api/client';
import { useDebounced } from '../../../browser/use-debounced';
import { useArrowKeys } from '../../../features/search/use-arrow-keys';
import { t } from '../../../text/t';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { TextField } from '../../../ui/forms/field';
import { shellText } from '../text';
import { findAll, searchInCms, type HitGroup } from './find';
import styles from './panel-search.module.css';
import { useCan } from '../../api/use-can';

const TYPING_PAUSE_MS = 200;

export function SearchDialog({ onClose }: { onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const list = useId();
  const can = useCan();
  const [typed, setTyped] = useState('');
  const [isEnterWaiting, setEnterWaiting] = useState(false);
  // At once, so that the letters typed straight after the shortcut land in the box, and a phone shows its keyboard.
  useLayoutEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);
  const close = (): void => dialog.current?.close();

  const words = typed.trim();
  const asked = useDebounced(words, TYPING_PAUSE_MS);
  // Keyed by this opening too, so that nothing found before is shown as if it were fresh.
  const { data, error } = useSWR<{ asked: string; groups: HitGroup[] }, CallError>(
    asked && ['panel search', list, asked],
    async () => ({ asked, groups: await findAll(asked, can) }),
    { keepPreviousData: true },
  );
  const found = words && !error ? data?.groups : undefined;
  const isFresh = data?.asked === words;
  const inCms = can('content.manage') ? [{ name: '', hits: [searchInCms(words)] }] : [];
  const groups = found ? [...found, ...inCms] : [];
  const idOf = (group: number, hit: number): string => `${list}-${group}-${hit}`;
  const ids = groups.flatMap(({ hits }, group) => hits.map((_, hit) => idOf(group, hit)));
  const chosenId = useArrowKeys(box, ids);
  const firstId = found?.length ? ids[0] : undefined;

  // Enter may come before the answer does, as from a barcode scanner.
  useEffect(() => {
    if (!isEnterWaiting || !isFresh) return;
    setEnterWaiting(false);
    if (firstId) document.getElementById(firstId)?.click();
  }, [isEnterWaiting, isFresh, firstId]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.defaultPrevented && !event.nativeEvent.isComposing)
      setEnterWaiting(true);
  }

  return createPortal(
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-label={shellText('search.open')}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div className={styles.head}>
        <TextField
          ref={box}
          role="combobox"
          label={shellText('search.open')}
          hideLabel
          placeholder={shellText('search.example')}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={100}
          aria-expanded={groups.length > 0}
          aria-controls={list}
          aria-activedescendant={chosenId}
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            setEnterWaiting(false);
          }}
          onKeyDown={onKeyDown}
        />
        <button type="button" aria-label={t('page.close')} onClick={close}>
          <X size={22} />
        </button>
      </div>
      <div className={styles.body}>
        <ErrorNotice error={words ? error : undefined} />
        <p role="status" className="quiet">
          {!words && shellText('search.hint')}
          {words && !error && !found && shellText('search.busy')}
          {isFresh && found?.length === 0 && shellText('search.none')}
        </p>
        <div
          id={list}
          role="listbox"
          aria-label={shellText('search.found')}
          aria-busy={!isFresh}
          hidden={!found}
        >
          {groups.map(({ name, hits }, group) => (
            <div key={name} role="group" aria-label={name || undefined} className={styles.group}>
              {name && <strong aria-hidden>{name}</strong>}
              {hits.map((hit, at) => (
                <Link
                  key={idOf(group, at)}
                  id={idOf(group, at)}
                  to={hit.to}
                  reloadDocument={hit.to.startsWith('/cms')}
                  role="option"
                  aria-selected={idOf(group, at) === (chosenId ?? firstId)}
                  onClick={close}
                >
                  <span>
                    {hit.name} {hit.detail && <small>{hit.detail}</small>}
                  </span>
                  <span className="figure">{hit.figure}</span>
                </Link>
              ))}
            </div>
          ))}
        </div>
      </div>
    </dialog>,
    document.body,
  );
}
