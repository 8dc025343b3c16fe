import { defineText } from './define-text';
import { orderProgressEn as en } from './en/order-progress';

export const orderProgressText = defineText(en, 'selling');
