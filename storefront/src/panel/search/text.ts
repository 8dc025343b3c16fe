import { defineText } from '../../text/define-text';

export const searchText = defineText({
  'missed.title': 'Missed Searches',
  'missed.hint':
    'Shoppers looked for these and found nothing. If you sell one under another name, add their word to',
  'missed.toProducts': 'that product’s search terms',
  'missed.or': 'or, for every product of its kind, to',
  'missed.toGlossary': 'the search glossary',
  'missed.words': 'Searched for',
  'missed.times': 'Times',
  'missed.last': 'Last asked',
  'missed.today': 'Today',
  'missed.still': 'Finds nothing',
  'missed.found': 'Finds {count}',
  'missed.clear': 'Clear',
  'missed.clearOf': 'Clear {words}',
  'missed.clearPage': 'Clear these {count}',
  'missed.confirm': 'Clear these {count} searches? Their counts are lost.',
  'missed.cleared': '{count} cleared',
  'missed.none': 'No missed searches',
  'missed.noneHint': 'What shoppers look for and don’t find is counted here, without who asked.',
});
