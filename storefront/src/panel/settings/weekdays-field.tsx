import type { ReactNode } from 'react';
import { Notice } from '../../ui/feedback/notice';
import { Checkbox } from '../ui/checkbox';
import styles from './settings-page.module.css';

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

interface Props {
  label: string;
  /** The days' numbers, as a typed list has them: 0, 6. */
  value: string;
  error: string | undefined;
  onChange(value: string): void;
}

export function WeekdaysField({ label, value, error, onChange }: Props): ReactNode {
  const ticked = (value.match(/\d/g) ?? []).map(Number);
  return (
    <fieldset className={styles.weekdays} aria-invalid={Boolean(error)} tabIndex={-1}>
      <legend>{label}</legend>
      <div>
        {WEEKDAYS.map((name, day) => (
          <Checkbox
            key={name}
            checked={ticked.includes(day)}
            onChange={(checked) =>
              onChange((checked ? [...ticked, day] : ticked.filter((one) => one !== day)).join(', '))
            }
          >
            {name}
          </Checkbox>
        ))}
      </div>
      {error && <Notice kind="error">{error}</Notice>}
    </fieldset>
  );
}
