import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { Typography } from '@strapi/design-system';
import type { ReactNode } from 'react';
import type { Entry } from '../entry';
import { liveCell } from '../live-link';

interface Column {
  name: string;
  attribute: { type: string };
}

const LIVE = {
  name: 'livePage',
  label: 'Live page',
  attribute: { type: 'custom' },
  cellFormatter: liveCell,
  searchable: false,
  sortable: false,
};

function timeCell(entry: Entry, { name }: Column): ReactNode {
  return <Typography>{entry[name] ? formatIndiaTime(String(entry[name])) : '-'}</Typography>;
}

/** Every list ends with a link to the live page, and gives its times by India's clock, as the forms do. */
export function customizeColumns<List extends { displayedHeaders: Column[] }>(list: List): List {
  const columns = list.displayedHeaders.map((column) =>
    column.attribute.type === 'datetime' ? { ...column, cellFormatter: timeCell } : column,
  );
  return { ...list, displayedHeaders: [...columns, LIVE] };
}
