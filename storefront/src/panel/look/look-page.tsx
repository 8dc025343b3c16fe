import type { Brand } from '@porunai/domain/api/shop/brand';
import { THEMES } from '@porunai/domain/brand/themes';
import type { Settings } from '@porunai/domain/settings/settings';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { upload } from '../../api/upload';
import { refreshShop, setQueryData, usePrivateQuery, usePublicQuery } from '../../api/use-call';
import { applyLook } from '../../features/look/apply-look';
import { ErrorNotice } from '../../ui/feedback/notice';
import { QueryFallback } from '../../ui/feedback/states';
import { useToast } from '../../ui/feedback/toast';
import { Button } from '../../ui/forms/button';
import { Choice, Choices } from '../../ui/forms/choice';
import { TextArea, TextField, type FieldProps } from '../../ui/forms/field';
import { useForm } from '../../ui/forms/use-form';
import { PageHead } from '../../ui/layout/page-head';
import { FIELD_LABELS } from '../settings/field-labels';
import footer from '../ui/foot-bar.module.css';
import { useLeaveGuard } from '../ui/use-leave-guard';
import {
  draftBrand,
  NO_CHANGES,
  previewOf,
  typedColor,
  type Draft,
  type SettingName,
  type WordName,
} from './draft';
import styles from './look.module.css';
import { PictureField } from './picture-field';
import { Preview } from './preview';
import { lookText } from './text';

function LookForm({ saved, settings }: { saved: Brand; settings: Settings }): ReactNode {
  const [draft, setDraft] = useState(NO_CHANGES);
  const { ref, isBusy, error, errorOf, handleSubmit } = useForm();
  const [toast, showToast] = useToast(5);
  const isUnsaved = Object.values(draft).some((part) => Object.keys(part).length > 0);
  useLeaveGuard(isUnsaved, lookText('unsaved'));
  const brand = draftBrand(saved, draft);

  function change<Part extends keyof Draft>(part: Part, values: Draft[Part]): void {
    setDraft((old) => ({ ...old, [part]: { ...old[part], ...values } }));
  }

  /** What was changed while it was being saved stays in the form. */
  function settle(part: keyof Draft): void {
    const sent: Record<string, unknown> = draft[part];
    setDraft((now) => ({
      ...now,
      [part]: Object.fromEntries(Object.entries(now[part]).filter(([name, value]) => sent[name] !== value)),
    }));
  }

  async function save(): Promise<void> {
    setQueryData('GET /api/settings', {}, await call('PUT /api/settings', draft.settings));
    refreshShop();
    settle('settings');
    const files = Object.entries(draft.pictures).map(([name, picture]) => [name, picture?.file ?? '']);
    applyLook(await upload('PUT /api/brand', { ...draft.brand, ...Object.fromEntries(files) }));
    settle('brand');
    settle('pictures');
    showToast('success', lookText('saved'));
  }

  const setting = (name: SettingName): ReactNode => (
    <TextField
      label={FIELD_LABELS[name][0]}
      value={draft.settings[name] ?? settings[name]}
      error={errorOf(name)}
      onChange={({ target }) => change('settings', { [name]: target.value })}
    />
  );
  const word = (name: WordName): FieldProps => ({
    name,
    value: brand[name],
    error: errorOf(name),
    onChange: ({ target }) => change('brand', { [name]: target.value }),
  });

  return (
    <form ref={ref} className="stack" onSubmit={handleSubmit(save)} noValidate>
      <div className={styles.look}>
        <section className="card stack">
          <h2>{lookText('style')}</h2>
          <Choices legend={lookText('theme')}>
            {THEMES.map((theme) => (
              <Choice
                key={theme}
                name="theme"
                checked={theme === brand.theme}
                onChange={() => change('brand', { theme })}
              >
                <strong>{lookText(`theme.${theme}`)}</strong>
              </Choice>
            ))}
          </Choices>
          <div className={styles.color}>
            <TextField
              label={lookText('color')}
              hint={lookText('color.hint')}
              {...word('primaryColor')}
              value={typedColor(saved, draft)}
              placeholder={brand.primaryColor}
            />
            <input
              type="color"
              aria-label={lookText('color.pick')}
              value={brand.primaryColor}
              onChange={word('primaryColor').onChange}
            />
          </div>
        </section>
        <Preview lookIn={(language) => previewOf(saved, settings, draft, language)} />
        <section className="card stack">
          <h2>{lookText('pictures')}</h2>
          {(['logo', 'icon'] as const).map((name) => (
            <PictureField
              key={name}
              name={name}
              src={brand[name]}
              error={errorOf(name)}
              onChange={(picture) => change('pictures', { [name]: picture })}
            />
          ))}
        </section>
        <section className="card stack">
          <h2>{lookText('names')}</h2>
          {setting('shopName')}
          {setting('shopNameTa')}
          <TextField label={lookText('tagline')} hint={lookText('tagline.hint')} {...word('tagline')} />
          <TextField label={lookText('taglineTa')} {...word('taglineTa')} />
          <TextArea
            label={lookText('description')}
            hint={lookText('description.hint')}
            {...word('description')}
          />
          <TextArea label={lookText('descriptionTa')} {...word('descriptionTa')} />
        </section>
        <section className="card stack">
          <h2>{lookText('social')}</h2>
          {setting('instagramUrl')}
          {setting('facebookUrl')}
          {setting('youtubeUrl')}
        </section>
      </div>
      <div className={footer.bar}>
        <ErrorNotice error={error} />
        <Button type="submit" disabled={isBusy || !isUnsaved}>
          {lookText('save')}
        </Button>
      </div>
      {toast}
    </form>
  );
}

export default function LookPage(): ReactNode {
  const settings = usePrivateQuery('GET /api/settings', {});
  const brand = usePublicQuery('GET /api/brand', {});
  return (
    <>
      <PageHead title={lookText('title')} />
      {settings.data && brand.data ? (
        <LookForm saved={brand.data} settings={settings.data} />
      ) : (
        <QueryFallback query={settings} />
      )}
    </>
  );
}
