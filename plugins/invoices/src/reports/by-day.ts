import { indiaDay } from '@porunai/domain/delivery/calendar';
import type { Span } from '@porunai/domain/time/month';

/** One value for each of India's days that has any. */
export class ByDay<Value> {
  private readonly days = new Map<string, Value>();

  constructor(private readonly blank: (day: string) => Value) {}

  on(day: string): Value {
    const value = this.days.get(day) ?? this.blank(day);
    this.days.set(day, value);
    return value;
  }

  all(): Value[] {
    return [...this.days.values()];
  }

  /** The span must be of whole days. */
  in({ from, until }: Span): Value[] {
    const [first, next] = [indiaDay(from), indiaDay(until)];
    return [...this.days].flatMap(([day, value]) => (day >= first && day < next ? [value] : []));
  }
}
