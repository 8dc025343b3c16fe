import { host } from '@porunai/kit/host';
import { oncePerVersion } from '../once-per-version';
import { CATALOGUE_LAYOUTS } from './catalogue';
import type { Layout } from './layout';
import { CONTENT_LAYOUTS } from './content';
import { SITE_LAYOUTS } from './site';

const LAYOUTS: Record<string, Layout> = { ...CATALOGUE_LAYOUTS, ...CONTENT_LAYOUTS, ...SITE_LAYOUTS };
const OWN_LABELS: Record<string, string> = { createdAt: 'Added', updatedAt: 'Last changed' };

interface Configuration {
  settings: object;
  metadatas: Record<string, { edit: object; list: object }>;
  layouts: { list: string[] };
}

function configured({ title, rows, readOnly = [], list }: Layout, current: Configuration): object {
  const metadatas = Object.entries(current.metadatas).map(([name, meta]) => {
    const field = rows.flat().find(([each]) => each === name);
    const [, label = OWN_LABELS[name] ?? name, description = ''] = field ?? [];
    const edit = {
      ...meta.edit,
      label,
      description,
      visible: Boolean(field),
      editable: !readOnly.includes(name),
    };
    return [name, { edit, list: { ...meta.list, label: label.replace(/ \*$/, '') } }];
  });
  return {
    settings: {
      ...current.settings,
      mainField: title,
      pageSize: 50,
      defaultSortBy: list?.sortBy ?? title,
      defaultSortOrder: list?.order ?? 'ASC',
    },
    metadatas: Object.fromEntries(metadatas),
    layouts: {
      list: list?.columns ?? current.layouts.list,
      edit: rows.map((row) => row.map(([name]) => ({ name, size: 12 / row.length }))),
    },
  };
}

/** Gives the CMS its labels, help texts, field order and list columns. */
export async function applyLayouts(): Promise<void> {
  for (const [uid, layout] of Object.entries(LAYOUTS)) {
    const service = host()
      .plugin('content-manager')
      .service(uid.startsWith('api::') ? 'content-types' : 'components');
    const current: Configuration = await service.findConfiguration({ uid });
    // Strapi puts a new field on the screen by itself, even one that is meant to be hidden.
    await oncePerVersion(`screen ${uid}`, [layout, Object.keys(current.metadatas).sort()], () =>
      service.updateConfiguration({ uid }, configured(layout, current)),
    );
  }
}
