import { createHash } from 'node:crypto';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { now } from '@porunai/kit/clock';
import { A4, makePdf } from '@porunai/kit/documents/pdf';
import { write } from '@porunai/kit/documents/pdf-text';
import type { BookedShipment, CourierProvider } from './provider';

// It accepts every parcel and carries none. The panel has buttons that play its reports.

const TITLE = 'Demo courier';
const LABEL: [number, number] = [288, 432];
const ROWS_PER_PAGE = 50;

function labels(shipments: BookedShipment[]): Promise<Buffer> {
  return makePdf('Demo labels', (pdf) => {
    for (const { number, trackingNumber, courier } of shipments) {
      pdf.addPage({ size: LABEL, margin: 0 });
      const box = { x: 20, width: LABEL[0] - 40 };
      write(pdf, courier, { ...box, y: 30, size: 16, isBold: true });
      write(pdf, trackingNumber, { ...box, y: 70, size: 24, isBold: true });
      write(pdf, `Order ${number}`, { ...box, y: 120, size: 14 });
      write(pdf, 'This is a demo. A real courier’s label has the address too.', { ...box, y: 160 });
    }
  });
}

function manifest(shipments: BookedShipment[]): Promise<Buffer> {
  return makePdf('Demo manifest', (pdf) => {
    const box = { x: 40, width: A4[0] - 80 };
    for (const [at, { number, trackingNumber }] of shipments.entries()) {
      const row = at % ROWS_PER_PAGE;
      if (row === 0) write(pdf.addPage(), `${TITLE}: manifest`, { ...box, y: 36, size: 16, isBold: true });
      write(pdf, `${trackingNumber} · Order ${number}`, { ...box, y: 72 + row * 14 });
    }
  });
}

export const demoCourier: CourierProvider = {
  name: 'demo',
  title: TITLE,
  trackingLink: null,
  isPaused: () => false,
  create: async ({ number }) => ({ orderId: number, shipmentId: number, isCancelled: false }),
  offers: async () => [
    { id: 'Demo Surface', rate: 45, days: 5, isRecommended: false },
    { id: TITLE, rate: 60, days: 3, isRecommended: true },
    { id: 'Demo Air', rate: 110, days: 1, isRecommended: false },
  ],
  async assign({ shipmentId }, offer) {
    const digits = createHash('sha256').update(shipmentId).digest().readUIntBE(0, 5);
    return { trackingNumber: `DEMO${digits}`, courier: offer?.id ?? TITLE };
  },
  prepareLabel: async () => undefined,
  requestPickup: async () => indiaDay(now()),
  cancel: async () => undefined,
  labels,
  manifest,
  track: async () => [],
  answerAttempt: async () => undefined,
  readWebhook: () => null,
};
