import { adminApi } from '@strapi/strapi/admin';

interface Failure {
  name?: string;
  message?: string;
  status?: number;
}

interface Saving {
  queryFulfilled: Promise<{ data: { data: object } }>;
}

/** The parts that we change of the request behind the CMS's Save button. */
interface SaveRequest {
  onQueryStarted(sent: object, saving: Saving): Promise<void>;
  invalidatesTags(result: unknown, failure: unknown, sent: object): unknown[];
  transformErrorResponse?(failure: Failure): Failure & { details?: object };
}

const NO_ANSWER = 'The shop did not answer. What you typed is still here: please save again.';

/** After any other kind of failure, the form would count as saved. */
function asValidationError(failure: Failure): Failure & { details?: object } {
  if (failure.name === 'ValidationError') return failure;
  const [name, message] = ['ValidationError', failure.status ? failure.message : NO_ANSWER];
  return { name, message, details: { errors: [{ path: ['revision'], name, message }] } };
}

function adaptSaveRequest(request: SaveRequest): void {
  const { onQueryStarted: remember, invalidatesTags } = request;
  request.onQueryStarted = async (sent, saving) => {
    const answer = await saving.queryFulfilled.catch(() => undefined);
    if (!answer) return;
    // It fails for a first About Us, which has no earlier copy to change. Strapi then reads it anyway.
    const showStored = (): Promise<void> =>
      remember({ ...sent, data: structuredClone(answer.data.data) }, saving).catch(() => undefined);
    await showStored();
    // The Save button now resets the form to what it sent. Left so, a slow re-read would wipe what is typed next.
    setTimeout(showStored);
  };
  request.invalidatesTags = (result, failure, sent) =>
    failure ? [] : invalidatesTags(result, failure, sent);
  request.transformErrorResponse = asValidationError;
}

/**
 * Strapi takes a save as done when it is sent, and undoes that when it is refused, which empties the form of all
 * that was typed. Here the form changes only once the shop has accepted it, and then to what the shop stored.
 */
export function keepFormOnFailedSave(): void {
  adminApi.enhanceEndpoints({ endpoints: { updateDocument: adaptSaveRequest } as never });
}
