import { defineText } from '../../text/define-text';

/** What several of the panel's pages say. Each subject has its own `text.ts`, which shoppers never download. */
export const panelText = defineText({
  'list.count': '{count} in all',
  'list.actions': 'Actions',

  'newOrder.title': 'New order',
});
