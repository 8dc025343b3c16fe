import { isLive, stablePeriod, timesOf, type DealTimes } from '@porunai/domain/catalogue/deal';
import { markStale, watchTime } from '@porunai/kit/changes/cache-invalidation';
import { now } from '@porunai/kit/clock';
import { followType } from '../entries/in-memory';
import type { Stored } from '../entries/stored';

type Announcement = Stored['announcement'];

let switchedOn: (Announcement & DealTimes)[] = [];
let running: Announcement | undefined;
let unchangedDuring: DealTimes = { startsAt: -Infinity, endsAt: Infinity };

/** Of those whose time it is, the one that ends soonest, so that a festival's covers a standing one. */
export function runningAnnouncement(): Announcement | undefined {
  return running;
}

function refresh(): void {
  const time = now().getTime();
  running = switchedOn.find((each) => isLive(each, time));
  unchangedDuring = stablePeriod(switchedOn, time);
  markStale('all');
}

export function followAnnouncements(): Promise<void> {
  watchTime(() => isLive(unchangedDuring, now().getTime()) || refresh());
  return followType('announcement', (entries) => {
    switchedOn = entries
      .filter(({ isShown }) => isShown)
      .map((each) => ({ ...each, ...timesOf(each) }))
      .sort((a, b) => (a.endsAt === b.endsAt ? b.id - a.id : a.endsAt - b.endsAt));
    refresh();
  });
}
