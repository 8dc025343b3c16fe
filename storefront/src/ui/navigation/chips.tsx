import { localName } from '@porunai/domain/i18n/locale';
import { shopPath } from '@porunai/domain/pages/links';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCategories } from '../../api/use-call';
import styles from './chips.module.css';

interface Props {
  label: string;
  /** Wraps onto more lines. Otherwise it is one row, which scrolls sideways on a phone. */
  isCentred?: boolean;
  children: ReactNode;
}

export function Chips({ label, isCentred, children }: Props): ReactNode {
  return (
    <nav aria-label={label} className={isCentred ? styles.centred : styles.row}>
      {children}
    </nav>
  );
}

function showInRow(chip: HTMLAnchorElement | null): void {
  const row = chip?.parentElement;
  if (row) row.scrollLeft = chip.offsetLeft - (row.clientWidth - chip.clientWidth) / 2;
}

export function Chip({
  isCurrent,
  ...link
}: ComponentProps<typeof Link> & { isCurrent?: boolean }): ReactNode {
  return (
    <Link className={styles.chip} aria-current={isCurrent} ref={isCurrent ? showInRow : null} {...link} />
  );
}

export function CategoryChips(props: Omit<Props, 'children'>): ReactNode {
  return (
    <Chips {...props}>
      {useCategories().map(({ name }) => (
        <Chip key={name} to={shopPath({ category: name })}>
          {localName(name)}
        </Chip>
      ))}
    </Chips>
  );
}
