import { getFetchClient } from '@strapi/strapi/admin';
import { useEffect, type RefObject } from 'react';
import type { Schema } from './checks';
import type { EntryAddress, SavedEntry } from './request';

export interface OpenForm {
  address: EntryAddress;
  schema: Schema | undefined;
  save(): Promise<void>;
  getValues(): object;
  setField(name: string, value: unknown): void;
}

/** The page's form, and a related entry's while its pop-up is open. */
const forms: { page?: RefObject<OpenForm | null>; popUp?: RefObject<OpenForm | null> } = {};

/** Two presses within this time are one, as two clicks are. The first may have closed the pop-up. */
const DOUBLE_PRESS_MS = 700;
let popUpPressedAt = -Infinity;

/** Ctrl+Enter and Ctrl+S save the form that is in front, and no other. */
export function useOpenForm(place: keyof typeof forms, form: RefObject<OpenForm | null>): void {
  useEffect(() => {
    function saveOnShortcut(event: KeyboardEvent): void {
      const isShortcut =
        (event.ctrlKey || event.metaKey) && !event.shiftKey && /^(enter|s)$/i.test(event.key);
      if (!isShortcut) return;
      event.preventDefault();
      if (event.repeat || form !== (forms.popUp ?? forms.page)) return;
      if (place === 'popUp') popUpPressedAt = event.timeStamp;
      else if (event.timeStamp - popUpPressedAt < DOUBLE_PRESS_MS) return;
      void form.current?.save();
    }
    forms[place] = form;
    window.addEventListener('keydown', saveOnShortcut);
    return () => {
      if (forms[place] === form) delete forms[place];
      window.removeEventListener('keydown', saveOnShortcut);
    };
  }, [place, form]);
}

function relationRow({ id, documentId }: SavedEntry): object {
  return { id, documentId, apiData: { id, documentId, isTemporary: true }, __temp_key__: 'a0' };
}

/** Chooses an entry that was made in the pop-up in the page's form, as the editor would. That form stays unsaved. */
export async function chooseInPageForm(model: string, entry: SavedEntry): Promise<void> {
  const page = forms.page?.current;
  const [field, { relation = '' } = {}] =
    Object.entries(page?.schema?.attributes ?? {}).find(([, { target }]) => target === model) ?? [];
  if (!page || !field) return;
  const chosen = { ...relationRow(entry), label: entry.name };
  if (relation.endsWith('ToMany')) {
    const changes = (page.getValues() as Record<string, { connect?: object[] } | undefined>)[field];
    const earlier = changes?.connect ?? [];
    // The form sorts a list by this key, and those that it gives to stored rows begin with an earlier letter.
    const last = { ...chosen, __temp_key__: `c${100 + earlier.length}` };
    return page.setField(field, { disconnect: [], ...changes, connect: [...earlier, last] });
  }
  const { model: pageModel, documentId } = page.address;
  const url = `/content-manager/relations/${pageModel}/${documentId}/${field}`;
  // The form goes on showing the stored one until it is told to drop it. A save replaces it either way.
  const stored = documentId
    ? await getFetchClient()
        .get<{ results: SavedEntry[] }>(url)
        .then(({ data }) => data.results)
        .catch(() => [])
    : [];
  page.setField(field, { connect: [chosen], disconnect: stored.map(relationRow) });
}

/** Strapi gives no other way to close it. */
export function closePopUp(): void {
  if (forms.popUp) document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
}
