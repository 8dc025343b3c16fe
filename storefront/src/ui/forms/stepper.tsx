import { Minus, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../text/t';
import styles from './stepper.module.css';

interface Props {
  name: string;
  value: number;
  min?: number;
  max: number;
  onChange(value: number): void;
}

/** Above this, tapping would be a chore, so the number can be typed too. */
const MOST_TAPPED = 10;

function TypedQuantity({ name, value, max, onChange }: Props): ReactNode {
  const [isEmptied, setEmptied] = useState(false);
  function type(text: string): void {
    const typed = Number(text.replace(/\D/g, ''));
    setEmptied(typed === 0);
    if (typed > 0) onChange(Math.min(typed, max));
  }
  return (
    <input
      className="figure"
      inputMode="numeric"
      aria-label={t('quantity.label', { name })}
      value={isEmptied ? '' : value}
      onFocus={({ target }) => target.select()}
      onBlur={() => setEmptied(false)}
      onChange={({ target }) => type(target.value)}
    />
  );
}

export function Stepper({ name, value, min = 1, max, onChange }: Props): ReactNode {
  return (
    <div role="group" aria-label={t('quantity.label', { name })} className={styles.stepper}>
      <button
        type="button"
        aria-label={t('quantity.less')}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        <Minus size={18} />
      </button>
      {max > MOST_TAPPED ? (
        <TypedQuantity {...{ name, value, max, onChange }} />
      ) : (
        <output className="figure">{value}</output>
      )}
      <button
        type="button"
        aria-label={t('quantity.more')}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        <Plus size={18} />
      </button>
    </div>
  );
}
