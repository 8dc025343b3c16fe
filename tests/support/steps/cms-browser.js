import { photo } from '../files/pictures.js';

// What an editor does in the Strapi admin. The tests and the manual's screenshots both use these.

export function screenOf(type, id = '') {
  return `/cms/admin/content-manager/collection-types/api::${type}.${type}${id && `/${id}`}`;
}

export async function openCms(page, { email, password }) {
  await page.goto('/cms/admin');
  await page.getByLabel('Email').fill(email);
  await page.locator('input[name="password"]').fill(password);
  await page.getByRole('button', { name: 'Login' }).click();
  await page.getByRole('link', { name: 'Add a product' }).waitFor();
}

export function save(page) {
  return page.getByRole('button', { name: 'Save', exact: true }).click();
}

/** Where several rows have this field, it is the newest row's. */
export async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label }).last().click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

export async function uploadPicture(page, file) {
  const chosen = file ?? (await photo());
  await page.getByText('Click to add an asset').first().click();
  await page.getByRole('button', { name: 'Add more assets' }).click();
  const buffer = Buffer.from(await chosen.arrayBuffer());
  await page.locator('input[type=file]').setInputFiles({ name: chosen.name, mimeType: chosen.type, buffer });
  await page.getByRole('button', { name: 'Upload 1 asset' }).click();
}

/** Adds a row to the first repeated component on the screen. */
export function addRow(page) {
  return page
    .getByText(/Click here to add one|Add another/)
    .first()
    .click();
}

export async function fillPack(page, index, fields) {
  for (const [field, value] of Object.entries(fields))
    await page.locator(`input[name="packs.${index}.${field}"]`).fill(value);
}

export async function pickPack(page, index, words, option) {
  await page.locator(`input[name="items.${index}.sku"]`).fill(words);
  await page.getByRole('option', { name: option }).click();
}
