import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useHydrated } from '../../browser/use-hydrated';
import styles from './tabs.module.css';

export type Tab = [title: string, body: ReactNode];

/** Every panel is in the HTML, for search engines; all but one are hidden. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const id = useId();
  const [chosen, setChosen] = useState(0);
  const isHydrated = useHydrated();
  const open = chosen < tabs.length ? chosen : 0;

  function move(event: KeyboardEvent): void {
    const to = { ArrowLeft: open - 1, ArrowRight: open + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const next = (to + tabs.length) % tabs.length;
    setChosen(next);
    document.getElementById(`${id}-tab-${next}`)?.focus();
  }

  return (
    <div className={styles.tabs}>
      <div role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map(([title], index) => (
          <button
            key={title}
            id={`${id}-tab-${index}`}
            type="button"
            role="tab"
            aria-selected={index === open}
            aria-controls={`${id}-panel-${index}`}
            tabIndex={index === open ? 0 : -1}
            aria-disabled={!isHydrated}
            onClick={() => setChosen(index)}
          >
            {title}
          </button>
        ))}
      </div>
      {tabs.map(([title, body], index) => (
        <div
          key={title}
          id={`${id}-panel-${index}`}
          role="tabpanel"
          aria-labelledby={`${id}-tab-${index}`}
          tabIndex={0}
          hidden={index !== open}
        >
          {body}
        </div>
      ))}
    </div>
  );
}
