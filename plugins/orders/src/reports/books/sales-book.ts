import type { Paise } from '@porunai/domain/money/paise';
import type { Span } from '@porunai/domain/time/month';
import { ByDay, type Entry } from '@porunai/invoices/service';
import type { LineRow } from '../../tables';
import { NumberList, setRow, type Columns } from './number-list';
import type { SaleFacts } from './sale-facts';

/** A part of the sales. */
export interface Part {
  id: string;
  sales: Paise;
  count: number;
}

export interface Breakdown {
  /** With the name that each was last sold under. */
  products: (Part & { name: string })[];
  places: Part[];
  channels: Part[];
  buyers: Part[];
}

export type SoldLine = Pick<LineRow, 'sku' | 'product_id' | 'name'>;

interface Day {
  /** Invoices and credit notes, with their orders' facts by number. `orders` is 1 for an order's first invoice. */
  documents: Columns<'serial' | 'isInvoice' | 'sales' | 'orders' | keyof SaleFacts>;
  lines: Columns<'product' | 'packs' | 'sales'>;
}

function blankDay(): Day {
  const list = (): NumberList => new NumberList();
  const amounts = (): NumberList => new NumberList(Float64Array);
  return {
    documents: {
      ...{ serial: list(), isInvoice: list(), sales: amounts(), orders: list() },
      ...{ place: list(), channel: list(), phone: list(), account: list() },
    },
    lines: { product: list(), packs: list(), sales: amounts() },
  };
}

/** The number of the empty text. */
const NONE = 0;

/** Numbers each text, so that sums are kept in a list and not looked up by text. */
class Numbering {
  readonly numbers = new Map([['', NONE]]);
  /** How many numbers were ever given. */
  count = 1;

  of(text: string): number {
    const number = this.numbers.get(text) ?? this.count++;
    this.numbers.set(text, number);
    return number;
  }

  /** By number. */
  texts(): string[] {
    const texts: string[] = [];
    for (const [text, number] of this.numbers) texts[number] = text;
    return texts;
  }
}

class Sums {
  private readonly parts: (Part | undefined)[];

  constructor(private readonly ids: string[]) {
    this.parts = new Array(ids.length);
  }

  add(at: number, sales: Paise, count: number): void {
    const part = (this.parts[at] ??= { id: this.ids[at] ?? '', sales: 0, count: 0 });
    part.sales += sales;
    part.count += count;
  }

  list(): Part[] {
    return this.parts.filter((part) => part !== undefined);
  }
}

const BUYER_KINDS = ['new', 'returning', 'unnamed'];
const [NEW, RETURNING, UNNAMED] = [0, 1, 2];

/** What each day's invoices and credit notes sold, where and to whom. */
export class SalesBook {
  private readonly days = new ByDay(blankDay);
  private readonly products = new Numbering();
  private readonly soldAs = new Map<string, string>();
  private readonly labels = new Numbering();
  /** Phone numbers and accounts. */
  private readonly contacts = new Numbering();

  /** `sold` are the lines of its order. */
  add(entry: Entry, facts: SaleFacts | undefined, sold: SoldLine[]): void {
    const { documents, lines } = this.days.on(entry.day);
    const isInvoice = entry.kind === 'invoice';
    const sign = isInvoice ? 1 : -1;
    if (facts) {
      const { serial, total, isFirst } = entry;
      const at = documents.serial.length;
      setRow(documents, at, {
        serial,
        isInvoice: Number(isInvoice),
        sales: sign * total,
        orders: Number(isFirst),
      });
      setRow(documents, at, this.numbered(facts));
    }
    const bySku = new Map(sold.map((line) => [line.sku, line]));
    for (const { sku, quantity, goods } of entry.lines) {
      const { product_id: id = sku, name = sku } = bySku.get(sku) ?? {};
      if (isInvoice) this.soldAs.set(id, name);
      setRow(lines, lines.product.length, {
        product: this.products.of(id),
        packs: sign * quantity,
        sales: sign * goods,
      });
    }
  }

  /** A document that has yet to be added is left alone. */
  correct({ serial, day }: Pick<Entry, 'serial' | 'day'>, facts: SaleFacts): void {
    const { documents } = this.days.on(day);
    for (let at = 0; at < documents.serial.length; at++)
      if (documents.serial.get(at) === serial) setRow(documents, at, this.numbered(facts));
  }

  /** So that an erased buyer's phone number doesn't stay in memory. */
  forgetUnusedContacts(): void {
    const isUsed = new Uint8Array(this.contacts.count).fill(1, NONE, NONE + 1);
    for (const { phone, account } of this.days.all().map((day) => day.documents))
      for (let at = 0; at < phone.length; at++) isUsed[phone.get(at)] = isUsed[account.get(at)] = 1;
    for (const [text, number] of this.contacts.numbers)
      if (!isUsed[number]) this.contacts.numbers.delete(text);
  }

  breakdownOf(span: Span): Breakdown {
    const days = this.days.in(span);
    const products = new Sums(this.products.texts());
    const [places, channels] = [new Sums(this.labels.texts()), new Sums(this.labels.texts())];
    for (const { documents, lines } of days) {
      for (let at = 0; at < lines.product.length; at++)
        products.add(lines.product.get(at), lines.sales.get(at), lines.packs.get(at));
      const { place, channel, sales, orders } = documents;
      for (let at = 0; at < sales.length; at++) {
        places.add(place.get(at), sales.get(at), orders.get(at));
        channels.add(channel.get(at), sales.get(at), orders.get(at));
      }
    }
    return {
      products: products
        .list()
        .map(({ id, sales, count }) => ({ id, sales, count, name: this.soldAs.get(id) ?? id })),
      places: places.list(),
      channels: channels.list(),
      buyers: this.byBuyer(days, this.days.in({ from: new Date(0), until: span.from })),
    };
  }

  /** A buyer is a phone number, or else an account. They are returning if either had an invoice on an earlier day. */
  private byBuyer(days: Day[], earlier: Day[]): Part[] {
    const marks = (): Uint8Array => new Uint8Array(this.contacts.count);
    const [isKnown, isReturning, isCounted] = [marks(), marks(), marks()];
    for (const { isInvoice, phone, account } of earlier.map((day) => day.documents))
      for (let at = 0; at < phone.length; at++)
        if (isInvoice.get(at)) isKnown[phone.get(at)] = isKnown[account.get(at)] = 1;
    isKnown[NONE] = 0;
    for (const { phone, account } of days.map((day) => day.documents))
      for (let at = 0; at < phone.length; at++)
        if (isKnown[phone.get(at)] || isKnown[account.get(at)])
          isReturning[phone.get(at) || account.get(at)] = 1;

    const kinds = new Sums(BUYER_KINDS);
    for (const { phone, account, sales, orders } of days.map((day) => day.documents)) {
      for (let at = 0; at < phone.length; at++) {
        const [buyer, count] = [phone.get(at) || account.get(at), orders.get(at)];
        if (buyer === NONE) kinds.add(UNNAMED, sales.get(at), count);
        else kinds.add(isReturning[buyer] ? RETURNING : NEW, sales.get(at), isCounted[buyer] ? 0 : count);
        if (count > 0) isCounted[buyer] = 1;
      }
    }
    return kinds.list();
  }

  private numbered({ place, channel, phone, account }: SaleFacts): Record<keyof SaleFacts, number> {
    const { labels, contacts } = this;
    return {
      place: labels.of(place),
      channel: labels.of(channel),
      phone: contacts.of(phone),
      account: contacts.of(account),
    };
  }
}
