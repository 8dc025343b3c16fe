import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../text/t';
import styles from './stepper.module.css';

interface Props {
  name: string;
  value: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ name, value, max, onChange }: Props): ReactNode {
  return (
    <div role="group" aria-label={t('quantity.label', { name })} className={styles.stepper}>
      <button
        type="button"
        aria-label={t('quantity.less')}
        disabled={value <= 1}
        onClick={() => onChange(value - 1)}
      >
        <Minus size={18} />
      </button>
      <output className="figure">{value}</output>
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
