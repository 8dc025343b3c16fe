import * as z from 'zod';
import { errorKey, line } from './fields';
import { parseTime } from '../time/india-time';

/** 2026-12-31, or day first as India writes it: 31/12/2026. */
export const day = line(40, 'calendar.day')
  .transform((typed) => {
    const [, date, month, year] = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4})$/.exec(typed) ?? [];
    return year ? `${year}-${month?.padStart(2, '0')}-${date?.padStart(2, '0')}` : typed;
  })
  .refine((text) => text.length === 10 && parseTime(text, 'start') !== null, errorKey('calendar.day'));

/** 14:00, also typed as 2 pm or 2.30 PM. */
export const timeOfDay = line(20, 'calendar.time')
  .transform((typed) => {
    const [, hour, minute = '00', half] =
      /^(\d\d?)(?:[:.](\d\d))?(?::00)? ?(?:([ap])\.?m\.?)?$/i.exec(typed) ?? [];
    if (!hour || (half && (Number(hour) < 1 || Number(hour) > 12))) return '';
    const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
    return `${String(hours).padStart(2, '0')}:${minute}`;
  })
  .pipe(z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, errorKey('calendar.time')));
