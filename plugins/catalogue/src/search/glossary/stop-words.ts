import { stemOf, tokenize } from '../engine/tokenizer';

function setOf(text: string): Set<string> {
  return new Set(tokenize(text));
}

/** Too common in English to say anything about a description. "Then" is also honey, but only in a name. */
export const GRAMMAR =
  setOf(`a an and are as at be by for from in into is it its of on or than that the them then they
  this to until with`);

const SHOPPING =
  setOf(`buy order online price rate cost best good famous original special pure fresh quality near me shop
  store delivery want need i pack packet kg kilo litre piece pieces half
  வேண்டும் வேணும் விலை வாங்க கிலோ ஸ்பெஷல் ஒரிஜினல் சுத்தமான மற்றும் venum vilai`);

const DESCRIBING =
  setOf(`homemade home made handmade traditional authentic organic natural village country native indian
  south tamil nadu style premium tasty healthy crispy crisp crunchy soft spicy hot sweet salted plain dry dried sun fried
  roasted raw whole small big large mini seed nut pod snack bar stick item product variety set cooking kitchen pooja
  red green black white masala spiced district kadai நாட்டு வீட்டு பாரம்பரிய இயற்கை கடை மாவட்டம் வகை`);

/** A word that a product need not have: "halwa 500g online" asks for halwa. */
export function isStopWord(word: string): boolean {
  return (
    (GRAMMAR.has(word) && word !== 'then') ||
    SHOPPING.has(word) ||
    /^\d+(g|gm|gms|grams?|kg|kilo|ml|l|ltr|litre|pcs|கிராம்|கிலோ)$/.test(word)
  );
}

/** A word to do without when nothing has it: "homemade murukku" is still murukku, but mango pickle is not any pickle. */
export function isDescribing(word: string): boolean {
  return DESCRIBING.has(word) || DESCRIBING.has(stemOf(word)) || /^\d{1,4}$/.test(word);
}
