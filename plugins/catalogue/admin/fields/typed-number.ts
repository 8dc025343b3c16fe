import { typedNumber, type NumberUnit } from '@porunai/domain/validation/typed-number';
import { useState, type ChangeEvent } from 'react';

/** What the form holds for a number. A text that is no number stays as it was typed, and can't be saved. */
export type HeldNumber = number | string | null;

const UNITS: Record<string, NumberUnit | undefined> = {
  price: 'rupees',
  mrp: 'rupees',
  discountedPrice: 'rupees',
  priceFrom: 'rupees',
  priceUnder: 'rupees',
  amount: 'rupees',
  minSubtotal: 'rupees',
  maxDiscount: 'rupees',
  percent: 'percent',
  discountPercentage: 'percent',
  gstPercent: 'percent',
};

function unitOf(path: string): NumberUnit | undefined {
  return UNITS[path.replace(/.*\./, '')];
}

export function notANumber(path: string, text: string): string {
  const example = unitOf(path) === 'rupees' ? '80, 80.50 or 1,250' : '25 or 2.5';
  return `The shop can’t read “${text.slice(0, 30)}” as a number. Type it like ${example}.`;
}

interface Box {
  value: string;
  onChange(event: ChangeEvent<HTMLInputElement>): void;
  onBlur(): void;
}

/**
 * A text box for a number. It takes every key: one that it dropped would leave the others to make another number.
 * Once it is left, it shows the number that was read, or `fallback` if the form holds none.
 */
export function useNumberBox(
  path: string,
  held: HeldNumber | undefined,
  hold: (value: HeldNumber) => void,
  fallback?: number,
): { box: Box; fault: string | undefined } {
  const [typed, setTyped] = useState<{ text: string; value: HeldNumber }>();
  const isTyping = typed !== undefined && typed.value === (held ?? null);
  return {
    box: {
      value: isTyping ? typed.text : String(held ?? fallback ?? ''),
      onChange({ target: { value: text } }) {
        const value = text.trim() ? (typedNumber(text, unitOf(path)) ?? text) : null;
        setTyped({ text, value });
        hold(value);
      },
      onBlur: () => setTyped(undefined),
    },
    fault: typeof held === 'string' && !isTyping ? notANumber(path, held) : undefined,
  };
}
