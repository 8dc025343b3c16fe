import type { Unit } from '../../catalogue/pack';

export const tamilUnits: Record<Unit, string> = {
  g: 'கிராம்',
  kg: 'கிலோ',
  ml: 'மி.லி.',
  l: 'லிட்டர்',
  pcs: 'எண்ணம்',
};
