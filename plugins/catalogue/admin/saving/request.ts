import { adminApi, getFetchClient, isFetchError } from '@strapi/strapi/admin';
import { useRef } from 'react';
import type { Entry } from '../entry';

/** What the CMS reads an entry by, and keeps its copy under. */
export interface EntryAddress {
  collectionType: string;
  model: string;
  documentId: string | undefined;
  params: object;
}

export interface Saving {
  address: EntryAddress;
  action: 'create' | 'clone' | 'update';
  values: Entry;
  /** The id for a new entry. The shop takes each only once. */
  newId?: string;
}

export type SavedEntry = Entry & { id: number; documentId: string };

/** A row of a relation carries what is to be sent for it. */
function asSent(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asSent);
  if (typeof value !== 'object' || value === null) return value;
  if ('apiData' in value) return value.apiData;
  return Object.fromEntries(Object.entries(value).map(([field, part]) => [field, asSent(part)]));
}

function urlOf({
  address: { collectionType, model, documentId },
  action,
}: Pick<Saving, 'address' | 'action'>): string {
  const parts = [collectionType, model, action === 'clone' && 'clone', documentId];
  return `/content-manager/${parts.filter(Boolean).join('/')}`;
}

function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => (byte % 36).toString(36)).join('');
}

/** The entry, if a save whose answer was lost did make it. */
async function findMade(address: EntryAddress, documentId: string): Promise<SavedEntry | undefined> {
  try {
    const url = urlOf({ address: { ...address, documentId }, action: 'update' });
    return (await getFetchClient().get<{ data: SavedEntry }>(url)).data.data;
  } catch (error) {
    if (isFetchError(error) && error.status === 404) return undefined;
    throw error;
  }
}

/** The rich text editor tells the form what was typed only after a pause, or when it is left. */
export function flushRichText(): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !focused.isContentEditable) return;
  focused.blur();
  focused.focus({ preventScroll: true });
}

const api = adminApi.enhanceEndpoints({ addTagTypes: ['Document', 'Relations', 'RecentDocumentList'] });

/** Strapi's own request changes the CMS's copy of the entry when it is sent. This one waits for what the shop stored. */
const { useSaveEntryMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    saveEntry: build.mutation<{ data: SavedEntry }, Saving>({
      query: (saving) => ({
        method: saving.action === 'update' ? 'PUT' : 'POST',
        url: urlOf(saving),
        data: asSent(saving.values),
        config: { params: { newId: saving.newId } },
      }),
      async onQueryStarted({ address, action }, { dispatch, queryFulfilled }) {
        const answer = await queryFulfilled.catch(() => undefined);
        if (!answer || action !== 'update') return;
        flushRichText();
        const store = (copy: { data?: Entry }): void => void (copy.data = answer.data.data);
        dispatch(api.util.updateQueryData('getDocument' as never, address as never, store as never));
      },
      invalidatesTags: (answer, _failure, { address: { model } }) =>
        answer
          ? [
              ...[model, `${model}_LIST`, `${model}_${answer.data.documentId}`].map((id) => ({
                type: 'Document' as const,
                id,
              })),
              'Relations',
              'RecentDocumentList',
            ]
          : [],
    }),
  }),
});

/**
 * Sends a form, and gives the stored entry with the values that it was made from. Those are an earlier try's, if that
 * made the entry and only its answer was lost.
 */
export function useSend(): (saving: Saving) => Promise<{ saved: SavedEntry; sent: Entry }> {
  const [save] = useSaveEntryMutation();
  const lastTry = useRef<{ newId: string; sent: Entry }>(undefined);
  return async (saving) => {
    if (saving.action === 'update') return { saved: (await save(saving).unwrap()).data, sent: saving.values };
    const earlier = lastTry.current;
    const made = earlier && (await findMade(saving.address, earlier.newId));
    const thisTry = made ? earlier : { newId: earlier?.newId ?? randomId(), sent: saving.values };
    lastTry.current = thisTry;
    const saved = made ?? (await save({ ...saving, newId: thisTry.newId }).unwrap()).data;
    lastTry.current = undefined;
    return { saved, sent: thisTry.sent };
  };
}
