import { MAX_BOX_SIZE, MAX_CHOICES, MAX_CONTENTS, MAX_OF_ONE } from '../../catalogue/box-limits';

/** What editors are told about gift boxes. Shoppers never read these. */
export const boxRuleMessages = {
  'box.empty': 'A box needs at least one pack.',
  'box.tooMany': `A box can hold at most ${MAX_CONTENTS} different packs, or offer ${MAX_CHOICES} choices.`,
  'box.noPack': 'Choose a pack in each row of the box, or remove the row.',
  'box.twice': 'A pack is listed twice in this box. Keep one of the two.',
  'box.oneKind': 'A box has either contents or choices, not both.',
  'box.size': `Shoppers can fill a box with 1 to ${MAX_BOX_SIZE} packs.`,
  'box.quantity': `The quantity of a pack in a box is a whole number from 1 to ${MAX_OF_ONE}.`,
  'box.unknown': 'No pack has the SKU {sku}.',
  'box.nested': '{name} is a box itself, so it cannot go in a box.',
  'box.isContent':
    'This pack is in the box {name}, so it cannot become a box. Take it out of that box first.',
  'box.noStock': 'A box has no stock of its own. Change the stock of the packs in it.',
} as const;
