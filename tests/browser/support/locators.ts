export function button(within, name) {
  return within.getByRole('button', { name });
}

export function field(page, label) {
  return page.getByRole('main').getByLabel(label, { exact: true });
}

export function rowOf(page, name) {
  return page.getByRole('main').getByRole('listitem').filter({ hasText: name });
}

export function card(page, name) {
  return page.locator('section.card', { has: page.getByRole('heading', { name, exact: true }) });
}

export function namesOnCards(place) {
  return place.getByRole('listitem').getByRole('heading', { level: 3 });
}
