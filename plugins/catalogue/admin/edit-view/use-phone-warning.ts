import { useIsMobile, useNotification } from '@strapi/strapi/admin';
import { useEffect } from 'react';

const TIME_TO_READ_MS = 8000;

/** On a phone the panels beside a form are folded away, so what they warn of also comes as a notice. */
export function usePhoneWarning(message: string): void {
  const isPhone = useIsMobile();
  const { toggleNotification } = useNotification();
  useEffect(() => {
    if (isPhone && message) toggleNotification({ type: 'info', message, timeout: TIME_TO_READ_MS });
  }, [isPhone, message, toggleNotification]);
}
