import type { PackCount } from '@porunai/domain/catalogue/pack';
import { lineKey } from '@porunai/domain/orders/cart';
import { X } from 'lucide-react';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { TextField } from '../../ui/forms/field';
import { PackFinder } from './pack-finder';
import styles from './packs.module.css';
import { packsText } from './text';

/** Its quantity and price are as typed. */
export interface TypedLine {
  sku: string;
  name: string;
  quantity: string;
  ownPrice?: string;
  lineId?: string;
  filling?: PackCount[];
}

type Picked = Pick<TypedLine, 'sku' | 'name' | 'filling'>;

interface Props {
  lines: TypedLine[];
  /** A change starts from the lines as they are then, since a scan's answer can come at any time. */
  onChange(change: (lines: TypedLine[]) => TypedLine[]): void;
  /** What stands under a line's name, and the price that applies unless one is typed. */
  about(line: TypedLine, at: number): { error?: string; text?: string; price?: number };
  error?: string;
}

function withAdded(lines: TypedLine[], pack: Picked, count: number | undefined): TypedLine[] {
  const at = lines.findIndex((line) => lineKey(line) === lineKey(pack));
  const same = lines[at];
  if (!same) return [...lines, { ...pack, quantity: String(count ?? 1) }];
  return count ? lines.with(at, { ...same, quantity: String(Number(same.quantity) + count) }) : lines;
}

/** Choosing a pack leads to its quantity, unless that was typed with it. Enter there leads back for the next pack. */
export function PackList({ lines, onChange, about, error }: Props): ReactNode {
  const finder = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);

  function add({ sku, name, filling }: Picked, count: number | undefined): void {
    flushSync(() => onChange((now) => withAdded(now, { sku, name, filling }, count)));
    const at = lines.findIndex((line) => lineKey(line) === lineKey({ sku, filling }));
    if (!count) list.current?.children[at < 0 ? lines.length : at]?.querySelector('input')?.focus();
  }

  function row(line: TypedLine, at: number): ReactNode {
    const facts = about(line, at);
    const field = (part: 'quantity' | 'ownPrice', unwanted: RegExp): ComponentProps<typeof TextField> => ({
      label: packsText(`packs.${part}`, { name: line.name }),
      hideLabel: true,
      value: line[part] ?? '',
      onChange: ({ target: { value } }) =>
        onChange((now) => now.with(at, { ...line, [part]: value.replace(unwanted, '') })),
      onFocus: ({ target }) => target.select(),
      onKeyDown: ({ key }) => key === 'Enter' && finder.current?.focus(),
    });
    return (
      <li key={line.lineId ?? lineKey(line)}>
        <TextField
          {...field('quantity', /\D/g)}
          inputMode="numeric"
          maxLength={6}
          aria-invalid={Boolean(facts.error)}
        />
        <p>
          {line.name} <small data-warns={Boolean(facts.error)}>{facts.error ?? facts.text}</small>
        </p>
        <TextField {...field('ownPrice', /^\s+/)} inputMode="decimal" placeholder={`₹${facts.price ?? ''}`} />
        <button
          type="button"
          aria-label={packsText('packs.remove', { name: line.name })}
          onClick={() => {
            onChange((now) => now.toSpliced(at, 1));
            finder.current?.focus();
          }}
        >
          <X size={18} />
        </button>
      </li>
    );
  }

  return (
    <>
      <ul ref={list} className={styles.lines} hidden={lines.length === 0}>
        {lines.map(row)}
      </ul>
      <PackFinder box={finder} error={error} onPick={add} />
    </>
  );
}
