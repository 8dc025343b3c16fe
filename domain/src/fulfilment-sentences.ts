import { MAX_SELECTED } from './packing';

export const fulfilmentSentences = {
  'selection.empty': 'Select at least one order',
  'selection.tooMany': `One action can take at most ${MAX_SELECTED} orders`,
} as const;
