import type { ContentError } from '@porunai/domain/validation/content-errors';
import { useAPIErrorHandler, useForm, useNotification, useQueryParams } from '@strapi/strapi/admin';
import { useCallback, useLayoutEffect, useRef, useState, type MouseEvent } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { useShopReader } from '../api/use-shop-api';
import type { Entry } from '../entry';
import { confirmPrices, confirmResizing, numberFaults } from './checks';
import { chooseInPageForm, closePopUp, useOpenForm, type OpenForm } from './open-forms';
import { flushRichText, useSend, type EntryAddress, type SavedEntry, type Saving } from './request';
import { handOver, useStoredValues } from './use-stored-values';

type Props = Omit<EntryAddress, 'params' | 'documentId'> & { documentId?: string };

interface Failure {
  name?: string;
  message?: string;
  status?: number;
  details?: { errors?: ContentError[] };
}

const POSITION = ['panel', 'relation-modal'];
const PAUSE_MS = 1000;
const NOT_VALID = 'Nothing was saved. Please correct the fields that are marked.';
const SAVED_EARLIER = 'Your first try was saved. Please save again to keep what you changed after it.';
const NO_ANSWER = 'The shop did not answer. What you typed is still here: please save again.';

/** The `params` under which Strapi has read the entry. */
function useReadingParams(isInPopUp: boolean): object {
  const [{ query }] = useQueryParams<{ plugins?: Record<string, object> }>();
  const { plugins = {}, ...others } = query;
  const params = Object.assign(others, ...Object.values(plugins));
  return isInPopUp ? { locale: params.locale ?? null } : params;
}

/** Resolves once the form's values have stopped changing. */
async function pauseInTyping(since: Entry, getValues: () => object): Promise<void> {
  for (let seen: object = since; seen !== getValues(); ) {
    seen = getValues();
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

/**
 * The Save button, in place of Strapi's. That one sends a form again at a second click, saves the page's form along
 * with a pop-up's, and drops what is typed while it waits. The CMS calls this as a component.
 */
export function SaveAction({ collectionType, model, documentId }: Props): object {
  const route = useParams();
  // A pop-up that is closing shows the page's entry for a moment.
  const [isInPopUp] = useState(model !== route.slug);
  // A pop-up keeps its form for a new entry after that is made.
  const [made, setMade] = useState<{ model: string; documentId: string }>();
  if (made && made.model !== model) setMade(undefined);
  const id = documentId || made?.documentId;
  const address = { collectionType, model, documentId: id, params: useReadingParams(isInPopUp) };
  let action: Saving['action'] = id || collectionType === 'single-types' ? 'update' : 'create';
  if (route.origin && !isInPopUp) action = 'clone';

  const form = useForm('SaveAction', (state) => state);
  const { schema, components, stored, sentRef } = useStoredValues(address, isInPopUp && !documentId);
  const send = useSend();
  const read = useShopReader();
  const navigate = useNavigate();
  const { toggleNotification: notify } = useNotification();
  const { _unstableFormatValidationErrors: byField } = useAPIErrorHandler();
  // The button is disabled only a moment after the first click.
  const isBusy = useRef(false);

  function refuse({ message = NOT_VALID, details }: Failure): void {
    if (details?.errors) form.setErrors(byField({ details } as never));
    notify({ type: 'danger', message });
  }

  async function validValues(): Promise<Entry | undefined> {
    const values = form.getValues() as Entry;
    const errors = numberFaults(values, schema, components);
    if (errors[0]) return void refuse({ message: errors[0].message, details: { errors } });
    if ((await form.validate(true, { status: 'published' })).errors) return void refuse({});
    return values;
  }

  async function leaveNewForm(saved: SavedEntry, sent: Entry): Promise<void> {
    const { pathname, search } = window.location;
    // No key reaches a form while the next one opens.
    await pauseInTyping(sent, form.getValues);
    if (pathname !== window.location.pathname) return;
    handOver(saved.documentId, sent, form.getValues() as Entry);
    navigate(`/content-manager/${collectionType}/${model}/${saved.documentId}${search}`, { replace: true });
  }

  /** Gives true if the form has done its job, and is about to go. */
  async function checkAndSend(): Promise<boolean> {
    const values = await validValues();
    if (!values || !(await confirmPrices(stored ?? {}, values, read))) return false;
    if (!(await confirmResizing(stored ?? {}, values))) return false;

    form.setSubmitting(true);
    const { pathname } = window.location;
    sentRef.current = values;
    const { saved, sent } = await send({ address, action, values });
    sentRef.current &&= sent;
    notify(
      sent === values
        ? { type: 'success', message: 'Saved successfully!' }
        : { type: 'warning', message: SAVED_EARLIER },
    );
    if (pathname !== window.location.pathname) return true;

    if (!isInPopUp && action !== 'update') {
      await leaveNewForm(saved, sent);
      return true;
    }
    if (isInPopUp && !documentId) {
      if (action === 'create') await chooseInPageForm(model, saved);
      if (form.getValues() === sent) closePopUp();
      setMade({ model, documentId: saved.documentId });
    }
    return false;
  }

  async function save(): Promise<void> {
    flushRichText();
    if (isBusy.current || (action !== 'clone' && form.getValues() === form.initialValues)) return;
    isBusy.current = true;
    const isDone = await checkAndSend().catch((failure: Failure) => {
      sentRef.current = undefined;
      refuse(failure.status ? failure : { message: NO_ANSWER });
      return false;
    });
    if (isDone) return;
    isBusy.current = false;
    form.setSubmitting(false);
  }

  const current = useRef<OpenForm | null>(null);
  useLayoutEffect(() => {
    current.current = { address, schema, save, getValues: form.getValues, setField: form.onChange };
  });
  useOpenForm(isInPopUp ? 'popUp' : 'page', current);
  // The second half of a double click may come after the pop-up has closed, and land on the page's button.
  const onClick = useCallback(({ detail }: MouseEvent) => void (detail < 2 && current.current?.save()), []);

  return {
    label: 'Save',
    position: POSITION,
    disabled: !form.modified && action !== 'clone',
    loading: form.isSubmitting,
    onClick,
  };
}
SaveAction.type = 'update';
SaveAction.position = POSITION;
