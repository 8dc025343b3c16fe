import type { AttemptAnswer } from '@porunai/domain/api/orders/bookings';
import type { ServiceFault } from '@porunai/domain/api/shop/setup';
import type { CourierOffer } from '@porunai/domain/delivery/courier-choice';
import type { ParcelProgress } from '@porunai/domain/delivery/parcel-progress';
import type { Paise } from '@porunai/domain/money/paise';

/** A parcel, as a courier needs to know it. */
export interface Consignment {
  /** What people know it by. It is the same at each booking of this parcel. */
  number: string;
  to: {
    name: string;
    phone: string;
    email: string | null;
    street: string;
    district: string;
    state: string;
    postalCode: string;
  };
  /** Each SKU once, with what one pack was sold for. */
  items: { sku: string; name: string; quantity: number; price: Paise; hsn: string | null }[];
  grams: number;
  value: Paise;
  cashToCollect: Paise;
}

/** What the provider made of a consignment. */
export interface Shipment {
  orderId: string;
  shipmentId: string;
}

export interface Waybill {
  trackingNumber: string;
  courier: string;
}

export type BookedShipment = Shipment & Waybill & { number: string };

export interface TrackingReport {
  trackingNumber: string;
  status: ParcelProgress | 'pickupFailed' | 'cancelled';
  /** By the courier's clock, in milliseconds. */
  at: number | null;
  /** The courier's own words. */
  remark?: string;
  isRefusal?: boolean;
}

/** A service that books couriers. Each function may be called again with the same values, and does no more for that. */
export interface CourierProvider {
  /** `name` is stored with each booking, and `title` is for people. */
  name: string;
  title: string;
  /** Its tracking page, with `{number}`. */
  trackingLink: string | null;
  /** It has asked the shop to slow down. */
  isPaused(): boolean;
  /** For a number that it knows, it gives the shipment that it already has. */
  create(consignment: Consignment): Promise<Shipment & { isCancelled: boolean; waybill?: Waybill }>;
  offers(consignment: Consignment, pickupPin: string): Promise<CourierOffer[]>;
  /** Without an offer, it chooses the courier itself. Null if the shipment has a number already, and it won't say which. */
  assign(shipment: Shipment, offer?: CourierOffer): Promise<Waybill | null>;
  prepareLabel(shipment: Shipment): Promise<void>;
  /** Gives the day, if it says one. */
  requestPickup(shipment: Shipment): Promise<string | null>;
  cancel(shipment: Shipment): Promise<void>;
  /** Each gives one PDF, for at most a hundred shipments. */
  labels(shipments: BookedShipment[]): Promise<Uint8Array>;
  manifest(shipments: BookedShipment[]): Promise<Uint8Array>;
  /** For at most fifty. Those with nothing to tell are left out. */
  track(trackingNumbers: string[]): Promise<TrackingReport[]>;
  answerAttempt(trackingNumber: string, answer: AttemptAnswer): Promise<void>;
  /** Null if the request is not the provider's own. */
  readWebhook(body: string, header: (name: string) => string | undefined): TrackingReport[] | null;
}

export class CourierError extends Error {
  constructor(
    message: string,
    readonly fault: ServiceFault['cause'],
    /** The HTTP status, where there was an answer. */
    readonly status?: number,
    /** All that the provider said. Unlike the message, it is not fit to show or to log. */
    readonly words = '',
  ) {
    super(message);
  }

  /** The provider said no, so nothing was done, and asking again is no use. */
  get isRefusal(): boolean {
    return this.fault === 'refused' || this.fault === 'login' || this.fault === 'notSetUp';
  }
}

/** Anything else is the shop's own fault, and is thrown on. */
export function asCourierError(error: unknown): CourierError {
  if (error instanceof CourierError) return error;
  throw error;
}
