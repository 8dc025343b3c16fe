import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';

/** `at` counts from 0. */
export function aboutRecipient(at: number, name: string, message: string): string {
  return formatMessage('recipient.named', { number: at + 1, name, message });
}

/** Does some work for each recipient. A refusal then says whose it is, and has its fields under that recipient. */
export function forEachRecipient<Given extends { shippingAddress: { name: string } }, Result>(
  recipients: Given[],
  work: (recipient: Given, at: number) => Result,
): Result[] {
  return recipients.map((recipient, at) => {
    try {
      return work(recipient, at);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const own = Object.entries(error.extra.fields ?? {}).filter(([path]) => path.includes('.'));
      throw new ApiError(
        error.status,
        error.code,
        aboutRecipient(at, recipient.shippingAddress.name, error.message),
        {
          ...error.extra,
          recipient: at + 1,
          fields: Object.fromEntries(own.map(([path, message]) => [`recipients.${at}.${path}`, message])),
        },
      );
    }
  });
}
