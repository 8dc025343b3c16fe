import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRight, namesOf, queriesOf, SETS } from '../../../bench/search/sets.js';
import sample from '../../../cms/src/sample/catalogue.json';
import { TAMIL_NADU_DISTRICTS } from '../../../domain/src/delivery/places';
import { byRelevance, SearchEngine } from '../../../plugins/catalogue/src/search/engine/search-engine';
import { topK } from '../../../plugins/catalogue/src/search/top-k';
import { TOWNS } from '../../../plugins/catalogue/src/search/glossary/towns';
import { loggableQuery } from '../../../plugins/catalogue/src/search/loggable-query';
import { soundKey } from '../../../plugins/catalogue/src/search/engine/phonetic';
import { tokenize } from '../../../plugins/catalogue/src/search/engine/tokenizer';

const BLANK = { name: '', nameTa: '', terms: '', groups: '', subtitle: '', description: '' };
const SAMPLE = sample.map(({ name, tamil, category, district, subtitle, description }) => ({
  ...{ name, subtitle, description },
  nameTa: tamil,
  groups: `${category}\n${district}`,
}));

function shopOf(products) {
  const engine = new SearchEngine();
  const put = (product) => {
    const texts = { ...BLANK, ...(typeof product === 'string' ? { name: product } : product) };
    engine.put(texts.name, texts.name, () => texts);
  };
  products.forEach(put);
  const find = (query) =>
    engine
      .find(query)
      .sort(byRelevance(() => 0))
      .map(({ item }) => item);
  return { engine, put, find };
}

const shop = shopOf(SAMPLE);

test.each(SETS)('the $name set of queries reaches its target', ({ name, hasOwnProducts, target }) => {
  const { find } = hasOwnProducts ? shopOf([...SAMPLE, ...namesOf(name)]) : shop;
  const queries = queriesOf(name);
  const wrong = queries.filter((query) => !isRight(query, find(query.query))).map(({ query }) => query);
  expect(1 - wrong.length / queries.length, wrong.join(', ')).toBeGreaterThanOrEqual(target);
});

describe('words', () => {
  test.each([
    ['அல்வா', 'ஹல்வா', 'halwa', 'alva'],
    ['தேன்குழல்', 'thenkuzhal', 'thaengulal'],
    ['ஊறுகாய்', 'oorugai', 'urukkay'],
    ['செட்டிநாடு', 'chettinad', 'settinaadu'],
    ['பஞ்சாமிர்தம்', 'panchamirtham', 'panjaamirdham'],
  ])('every spelling of %s has one key', (...spellings) => {
    expect(new Set(spellings.map(soundKey)).size).toBe(1);
  });

  test('Tamil keeps its marks, however a keyboard composes them', () => {
    expect(tokenize('கொட்டான், போளி'.normalize('NFD'))).toEqual(['கொட்டான்', 'போளி']);
    expect(tokenize('மு\u200cறுக்கு ＨＡＬＷＡ Pālkōvā')).toEqual(['முறுக்கு', 'halwa', 'palkova']);
    expect(tokenize('முந்திரிப் பருப்பு 500 g')).toEqual(['முந்திரி', 'பருப்பு', '500g']);
  });

  test('any Tamil text has the same words with an unseen joiner at its end, which has it normalised in full', () => {
    const signs = [...Array(128).keys()].map((at) => String.fromCharCode(0x0b80 + at));
    for (const first of signs)
      for (const second of signs) {
        const text = `Halwa க${first}${second} 2 கிலோ`;
        expect(tokenize(text)).toEqual(tokenize(`${text}\u200c`));
      }
  });

  test('Malayalam and Hindi letters are read too', () => {
    expect([shop.find('മുറുക്ക്').length, shop.find('हलवा')[0]]).toEqual([3, 'Tirunelveli Halwa']);
  });
});

describe('what is found', () => {
  test('the exact name comes first, then names, then subtitles, then descriptions', () => {
    const { find } = shopOf([
      { name: 'Gift Box', description: 'Has a laddu.' },
      { name: 'Boondi', subtitle: 'Loose laddu' },
      'Laddu Mix',
      'Rava Ladoo',
      'Laddu',
    ]);
    expect(find('laddu')).toEqual(['Laddu', 'Rava Ladoo', 'Laddu Mix', 'Boondi', 'Gift Box']);
  });

  test('any run of letters in a name or a description finds its product', () => {
    const place = fc.nat(200);
    fc.assert(
      fc.property(
        fc.constantFrom(...SAMPLE),
        fc.constantFrom('name', 'nameTa', 'description'),
        place,
        place,
        (product, field, from, length) => {
          const start = from % product[field].length;
          const letters = product[field].slice(start, start + 1 + (length % 20)).trim();
          fc.pre(letters !== '');
          expect(shop.find(letters.toUpperCase())).toContain(product.name);
        },
      ),
    );
  });

  test('words that only sound alike are told apart', () => {
    const { find } = shopOf(['Bodi Cardamom', 'Idli Podi', 'புளி', 'Poli', 'Dry Fish', 'ஓலைக் கூடை']);
    expect(['powder', 'tamarind', 'pizza', 'குடை'].map(find)).toEqual([['Idli Podi'], ['புளி'], [], []]);
  });

  test('a shopper’s other words are passed over, but not one that makes it another thing', () => {
    expect(shop.find('buy homemade seedai 500 g online')).toEqual(['Seedai']);
    expect(['mango pickle', 'silk saree', 'buy online'].map(shop.find)).toEqual([[], [], []]);
  });

  test('every district has towns, and each of those finds what comes from the district', () => {
    expect(Object.keys(TOWNS)).toEqual(TAMIL_NADU_DISTRICTS);
    const { find } = shopOf(TAMIL_NADU_DISTRICTS.map((groups, at) => ({ name: `${at}`, groups })));
    const lost = Object.values(TOWNS).flatMap((list, at) =>
      list.split(/[,|]/).filter((town) => !find(town.trim()).includes(`${at}`)),
    );
    expect(lost).toEqual([]);
  });

  test('after any saves and removals, the index answers as a new one would', () => {
    const step = fc.record({ id: fc.nat(5), product: fc.option(fc.constantFrom(...SAMPLE.slice(0, 12))) });
    const edited = new SearchEngine();
    const current = new Map();
    fc.assert(
      fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
        for (const { id, product } of steps) {
          if (product) edited.put(`${id}`, id, () => ({ ...BLANK, ...product }));
          else edited.remove(`${id}`);
          current.set(id, product);
        }
        const fresh = new SearchEngine();
        for (const [id, product] of current)
          if (product) fresh.put(`${id}`, id, () => ({ ...BLANK, ...product }));
        for (const query of ['alva', 'mitt', 'jaggery', 'palkoca', 'tuticorin']) {
          const [a, b] = [edited, fresh].map((engine) =>
            engine
              .find(query)
              .map(({ item, tier }) => `${item} ${tier}`)
              .sort(),
          );
          expect(a).toEqual(b);
        }
      }),
      { numRuns: 10 },
    );
  });

  test('no text at all makes a search or a save fail', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 6 }),
      fc.constantFrom('்', 'ா', 'halwa', 'h', ' ', '(', '\\', 'constructor', 'கள்'),
    );
    const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
    const { engine, put, find } = shopOf(SAMPLE);
    fc.assert(
      fc.property(text, (name) => {
        fc.pre(name.trim() !== '');
        put(name);
        expect(find(name)).toContain(name);
        engine.remove(name);
      }),
    );
  });

  test('picking the first few is the same as sorting', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer(), { size: 'medium' }),
        fc.integer({ min: 1, max: 12 }),
        (numbers, count) => {
          expect(topK(numbers, count, (a, b) => a - b)).toEqual(
            numbers.toSorted((a, b) => a - b).slice(0, count),
          );
        },
      ),
    );
  });
});

test('a missed search is not kept if it may be personal', () => {
  const personal = [
    '+91 98765-43210',
    '௯௮௭௬௫௪௩௨௧௦',
    '627 006',
    'a.b@ybl',
    'meena gmail',
    'ABCDE1234F',
    'x'.repeat(61),
  ];
  expect(personal.filter(loggableQuery)).toEqual([]);
  expect(['Ghee  500g', 'நெய்'].map(loggableQuery)).toEqual(['ghee 500g', 'நெய்']);
});

test('pepper does not find a chilli, whose Tamil name begins like it', () => {
  const engine = new SearchEngine();
  for (const nameTa of ['குண்டு மிளகாய்', 'மிளகுத்தூள்'])
    engine.put(nameTa, nameTa, () => ({ ...BLANK, nameTa }));
  expect(engine.find('pepper').map(({ item }) => item)).toEqual(['மிளகுத்தூள்']);
});

test('a product whose words are indexed ahead is found only once it is on sale', () => {
  const { engine, put, find } = shopOf(['Wheat Halwa']);
  engine.put('Milk Halwa', undefined, () => ({ ...BLANK, name: 'Milk Halwa' }));
  expect(find('halwa')).toEqual(['Wheat Halwa']);
  put('Milk Halwa');
  expect(find('halwa').sort()).toEqual(['Milk Halwa', 'Wheat Halwa']);
});
