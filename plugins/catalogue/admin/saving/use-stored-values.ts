import { unstable_useDocument, useForm } from '@strapi/strapi/admin';
import { useLayoutEffect, useMemo, useRef, type RefObject } from 'react';
import type { Entry } from '../entry';
import type { Schema } from './checks';
import { changesRow, withLaterEdits } from './later-edits';
import type { EntryAddress } from './request';

/** A new entry gets a new form. This carries what was typed during its save over to that. */
let handover: { documentId: string; sent: Entry; now: Entry } | undefined;

export function handOver(documentId: string, sent: Entry, now: Entry): void {
  handover = { documentId, sent, now };
}

interface StoredValues {
  schema: Schema | undefined;
  components: Record<string, Schema>;
  /** The entry as the shop has it, in the form's shape. Nothing for a new one. */
  stored: Entry | undefined;
  /** What the form held when it was sent. Set it before a save, and clear it if that fails. */
  sentRef: RefObject<Entry | undefined>;
}

/**
 * Strapi empties a form whenever it reads the entry anew. This gets there first, and keeps what is typed and not saved.
 * With `isFormBlank`, the form is still the one for a new entry, whose starting values Strapi won't let go of.
 */
export function useStoredValues(address: EntryAddress, isFormBlank: boolean): StoredValues {
  const {
    document: entry,
    schema,
    components,
    getInitialFormValues,
    refetch,
  } = unstable_useDocument(address);
  const stored = useMemo(() => entry && getInitialFormValues(), [entry, getInitialFormValues]);
  const form = useForm('useStoredValues', (state) => state);
  const sentRef = useRef<Entry>(undefined);
  const seen = useRef<{ address: EntryAddress; entry: unknown }>({ address, entry: undefined });

  useLayoutEffect(() => {
    const last = seen.current;
    seen.current = { address, entry };
    if (address.model !== last.address.model) sentRef.current = undefined;
    if (!stored || entry === last.entry) return;
    const [sent, now] = [sentRef.current, form.getValues() as Entry];

    let next: Entry;
    if (sent && Number(stored.revision) > Number(sent.revision ?? 0)) {
      sentRef.current = undefined;
      // Its pop-up is about to close.
      if (isFormBlank && sent === now) return;
      next = withLaterEdits(sent, now, stored);
    } else if (handover && handover.documentId === address.documentId) {
      next = withLaterEdits(handover.sent, handover.now, now);
      handover = undefined;
    } else if (!last.entry || last.address.documentId !== address.documentId) {
      return;
    } else if (Number(stored.revision) < Number(now.revision)) {
      // A slow reading that the last save overtook.
      next = now;
      refetch();
    } else {
      // It keeps its revision too, so that it can't be saved over someone else's change.
      next = form.modified ? now : stored;
    }

    const focused = document.activeElement;
    if (focused instanceof HTMLInputElement && changesRow(focused.name, now, next)) focused.blur();
    if (!isFormBlank) form.resetForm(stored);
    form.setValues(next);
  });

  return {
    schema: schema as Schema | undefined,
    components: components as Record<string, Schema>,
    stored,
    sentRef,
  };
}
