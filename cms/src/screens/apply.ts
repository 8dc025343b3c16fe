import { host } from '@porunai/kit/host';
import { oncePerVersion } from '../once';
import { CATALOGUE_SCREENS } from './catalogue';
import type { Screen } from './screen';
import { WINDOW_SCREENS } from './window';

const SCREENS: Record<string, Screen> = { ...CATALOGUE_SCREENS, ...WINDOW_SCREENS };
const OWN_LABELS: Record<string, string> = { createdAt: 'Added', updatedAt: 'Last changed' };

interface Configuration {
  settings: object;
  metadatas: Record<string, { edit: object; list: object }>;
  layouts: { list: string[] };
}

function configured({ title, rows, readOnly = [], list }: Screen, current: Configuration): object {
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
export async function applyScreens(): Promise<void> {
  for (const [uid, screen] of Object.entries(SCREENS)) {
    const service = host()
      .plugin('content-manager')
      .service(uid.startsWith('api::') ? 'content-types' : 'components');
    const current: Configuration = await service.findConfiguration({ uid });
    // Strapi puts a new field on the screen by itself, even one that is meant to be hidden.
    await oncePerVersion(`screen ${uid}`, [screen, Object.keys(current.metadatas).sort()], () =>
      service.updateConfiguration({ uid }, configured(screen, current)),
    );
  }
}
