import { parseTime, toIndiaClock } from '@porunai/domain/time/india-time';
import { Field, TextInput } from '@strapi/design-system';
import { useEffect, useState, type ChangeEvent, type ReactNode } from 'react';
import { useIsNew, type InputProps } from '../edit-view/form';

const HOUR_MS = 60 * 60 * 1000;

function fromClock(text: string): string | null {
  return parseTime(text, 'start')?.toISOString() ?? null;
}

/** A time by India's clock, wherever the editor's computer thinks it is. With `hoursFromNow`, a new entry starts with one. */
export function IndiaTimeInput(props: InputProps<string>): ReactNode {
  const { name, label, hint, error, disabled, value, attribute, onChange } = props;
  // A year that is half typed is no time yet, and must not be written back into the box.
  const [text, setText] = useState<string>();
  const hours = attribute.options?.hoursFromNow;
  const needsDefault = useIsNew('deal') && value === undefined;
  useEffect(() => {
    if (hours && needsDefault)
      onChange(name, fromClock(toIndiaClock(new Date(Date.now() + hours * HOUR_MS))));
  }, [hours, name, needsDefault, onChange]);

  function type({ target }: ChangeEvent<HTMLInputElement>): void {
    setText(target.value);
    onChange(name, fromClock(target.value));
  }

  return (
    <Field.Root name={name} error={error} hint={hint}>
      <Field.Label>{label}</Field.Label>
      <TextInput
        type="datetime-local"
        max="9999-12-31T23:59"
        disabled={disabled}
        value={text ?? (value ? toIndiaClock(new Date(value)) : '')}
        onChange={type}
        onBlur={() => setText(undefined)}
      />
      <Field.Hint />
      <Field.Error />
    </Field.Root>
  );
}
