import { isOpenOn } from '@porunai/domain/delivery/calendar';
import type { ReactNode } from 'react';
import { TextField } from '../../ui/forms/field';
import { Notice } from '../../ui/feedback/notice';
import { dayInFull, today, useDispatchDays } from './dispatch-days';
import { ordersText } from './text';
import { isDay } from './list/list-query';

function DayWarning({ day }: { day: string }): ReactNode {
  const rules = useDispatchDays().data;
  if (!rules) return null;
  const booked = rules.days.find((one) => one.day === day)?.booked ?? 0;
  const facts = { day: dayInFull(day), booked, capacity: rules.capacity ?? Infinity };
  if (!isOpenOn(day, rules)) return <Notice kind="info">{ordersText('dispatch.isClosed', facts)}</Notice>;
  return booked >= facts.capacity && <Notice kind="info">{ordersText('dispatch.isFull', facts)}</Notice>;
}

interface Props {
  /** What the admin has typed, if anything, and the day that holds otherwise. */
  typed: string | undefined;
  usual: string | undefined;
  isCollected: boolean;
  error: string | undefined;
  onChange(day: string): void;
}

/** Any day from today may be chosen. One that is closed or full is only pointed out. */
export function DispatchField({ typed, usual, isCollected, error, onChange }: Props): ReactNode {
  const day = typed ?? usual ?? '';
  const meant = day || usual || '';
  return (
    <>
      <TextField
        type="date"
        label={ordersText(isCollected ? 'dispatch.readyLabel' : 'dispatch.label')}
        hint={isDay(meant) ? dayInFull(meant) : undefined}
        min={today()}
        value={day}
        error={error}
        onChange={(event) => onChange(event.target.value)}
      />
      {day !== usual && isDay(day) && <DayWarning day={day} />}
    </>
  );
}
