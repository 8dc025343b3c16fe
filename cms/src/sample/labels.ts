/** Model-written, like the rest of the sample, and only illustrative. */
export const LABELS: Record<
  string,
  [rating: number, ingredients: string, allergens: string, howToUse: string]
> = {
  'Tirunelveli Halwa': [
    5,
    'Sugar, ghee, wheat',
    'Wheat, milk',
    'Warm it for a few seconds, and eat it with a spoon. Keep it closed, out of the fridge.',
  ],
  'Muscoth Halwa': [
    4.5,
    'Coconut milk, sugar, wheat, cashews',
    'Wheat, cashews, coconut',
    'Cut it with an oiled knife. Keep it in a cool, dry place.',
  ],
  'Srivilliputhur Palkova': [
    4.8,
    'Milk, sugar',
    'Milk',
    'Keep it in the fridge, and let it come to room temperature before serving.',
  ],
  'Kovilpatti Kadalai Mittai': [
    4.7,
    'Groundnuts, jaggery, glucose',
    'Peanuts',
    'Keep it airtight, or it turns soft.',
  ],
  'Thoothukudi Macaroon': [
    4.6,
    'Sugar, cashews, egg white',
    'Cashews, egg',
    'Keep them airtight. They take up moisture within minutes.',
  ],
  'Karupatti Mittai': [
    4.3,
    'Palm jaggery, rice flour, black gram, oil, dry ginger',
    '',
    'Break it into rings, and serve it with something salty.',
  ],
  Athirasam: [4.2, 'Rice, jaggery, oil, cardamom', '', 'It softens after a day in a closed tin.'],
  'Kadambur Poli': [
    4.1,
    'Bengal gram, jaggery, wheat flour, ghee, cardamom',
    'Wheat, milk',
    'Warm it on a pan with a little ghee.',
  ],
  'Ellu Urundai': [4, 'Sesame, jaggery', 'Sesame', 'Keep them airtight.'],
  'Keelakarai Thothal': [
    4.4,
    'Coconut milk, palm jaggery, rice flour, cardamom',
    'Coconut',
    'Serve it in thin slices.',
  ],
  'Sattur Kara Sevu': [
    4.6,
    'Gram flour, rice flour, groundnut oil, chilli, garlic, salt',
    'Peanuts',
    'Have it with tea, or beside curd rice.',
  ],
  'Thenkuzhal Murukku': [
    4.3,
    'Rice flour, black gram, oil, butter, cumin, salt',
    'Milk',
    'Keep it airtight.',
  ],
  'Kai Murukku': [
    4.7,
    'Rice flour, black gram, oil, butter, cumin, salt',
    'Milk',
    'Keep it airtight, and lay the spirals flat.',
  ],
  Seedai: [
    3.9,
    'Rice flour, black gram, oil, butter, coconut, sesame, salt',
    'Milk, sesame, coconut',
    'They are hard and round: not for small children.',
  ],
  Thattai: [4.1, 'Rice flour, Bengal gram, oil, chilli, curry leaves, salt', '', 'Keep it airtight.'],
  'Madurai Mixture': [
    4.4,
    'Gram flour, oil, groundnuts, rice flakes, curry leaves, chilli, salt',
    'Peanuts',
    'A spoonful goes well after halwa.',
  ],
  'Nendran Banana Chips': [
    4.6,
    'Nendran bananas, coconut oil, salt, turmeric',
    'Coconut',
    'Keep them airtight.',
  ],
  'Jackfruit Chips': [4.2, 'Jackfruit, coconut oil, salt', 'Coconut', 'Keep them airtight.'],
  'Maravalli Kizhangu Chips': [3.8, 'Tapioca, oil, chilli, salt', '', 'Keep them airtight.'],
  'Achu Murukku': [
    4,
    'Rice flour, coconut milk, egg, sugar, oil, sesame',
    'Egg, coconut, sesame',
    'They break easily, so keep them in a tin.',
  ],
  'Kanniyakumari Whole Cashews': [4.5, 'Cashews', 'Cashews', 'Keep them in the fridge once opened.'],
  'Pepper Roasted Cashews': [
    4.4,
    'Cashews, ghee, black pepper, salt',
    'Cashews, milk',
    'Keep them airtight.',
  ],
  'Then Nellikai': [
    4.1,
    'Gooseberries, honey',
    '',
    'Take them out with a dry spoon. Not for babies under a year.',
  ],
  'Udangudi Karupatti': [
    4.9,
    'Palmyra sap',
    '',
    'Melt it in a little water and strain it. Keep it dry and aired.',
  ],
  'Sukku Karupatti': [
    4.5,
    'Palm jaggery, dry ginger, pepper, cardamom',
    '',
    'Boil a piece in a cup of water for sukku coffee.',
  ],
  Panangarkandu: [4.3, 'Palmyra sap', '', 'Stir it into hot milk with pepper and turmeric.'],
  'Panang Kizhangu Maavu': [3.7, 'Palmyra sprouts', '', 'Steam it as puttu, or stir it into porridge.'],
  'Nethili Karuvadu': [
    4.4,
    'Anchovies, salt',
    'Fish',
    'Soak in warm water for ten minutes, rinse, and cook well.',
  ],
  'Vanjaram Karuvadu': [
    4.6,
    'Seer fish, salt',
    'Fish',
    'Soak in warm water for twenty minutes, rinse, and cook well.',
  ],
  'Maasi Karuvadu': [4.2, 'Tuna, salt', 'Fish', 'Pound or grate it into a sambal with onion and coconut.'],
  'Eral Oorugai': [
    4.5,
    'Prawns, sesame oil, chilli, garlic, vinegar, mustard, salt',
    'Shellfish, sesame, mustard',
    'Use a dry spoon, and keep it in the fridge once opened.',
  ],
  'Bodi Green Cardamom': [4.8, 'Cardamom', '', 'Crush the pods just before use.'],
  'Pechiparai Black Pepper': [4.4, 'Black pepper', '', 'Grind it as you need it.'],
  'Ramnad Mundu Chilli': [
    4.3,
    'Dried chillies',
    '',
    'Fry them whole for tempering, or grind them for sambar powder.',
  ],
  'Kodaikanal Malai Poondu': [4.2, 'Garlic', '', 'Hang it in an airy place, not in the fridge.'],
  'Marthandam Honey': [
    4.6,
    'Honey',
    '',
    'If it sets, stand the bottle in warm water. Not for babies under a year.',
  ],
  'Pathamadai Mat': [4.9, '', '', 'Roll it, never fold it, and dry it in the shade.'],
  'Chettinad Kottan': [4.5, '', '', 'Wipe it with a dry cloth, and keep it out of strong sun.'],
  'Madurai Sungudi Saree': [4.6, '', '', 'Wash it by itself in cold water, and dry it in the shade.'],
  'Vagaikulam Brass Lamp': [4.7, '', '', 'Clean it with tamarind and salt, then dry it well.'],
  'Manamadurai Clay Pot': [4.1, '', '', 'Soak it in water for a day before its first use.'],
  'Panai Olai Visiri': [3.9, '', '', 'Sprinkle it with water for a cooler breeze.'],
};

export const PRODUCT_FAQS: Record<
  string,
  Record<`${'question' | 'answer'}${'' | 'Ta'}`, string>[] | undefined
> = {
  'Tirunelveli Halwa': [
    {
      question: 'Why is there ghee on top?',
      answer: 'It rises as the halwa rests. Warm it, and stir it back in.',
      questionTa: 'மேலே ஏன் நெய் மிதக்கிறது?',
      answerTa: 'அல்வா ஆறும்போது நெய் மேலே வரும். சூடாக்கிக் கிளறிவிடுங்கள்.',
    },
    {
      question: 'Should I keep it in the fridge?',
      answer: 'No. The cold makes it hard. A closed box on the shelf is best.',
      questionTa: 'ஃப்ரிட்ஜில் வைக்க வேண்டுமா?',
      answerTa: 'வேண்டாம். குளிரில் இறுகிவிடும். டப்பாவில் மூடி வெளியே வைப்பதே நல்லது.',
    },
  ],
  'Udangudi Karupatti': [
    {
      question: 'Why does it sweat in the rains?',
      answer: 'Palm jaggery draws water from the air. An hour in the sun dries it.',
      questionTa: 'மழைக்காலத்தில் ஏன் கசிகிறது?',
      answerTa: 'கருப்பட்டி காற்றிலுள்ள ஈரத்தை இழுக்கும். ஒரு மணி நேரம் வெயிலில் வைத்தால் காய்ந்துவிடும்.',
    },
  ],
};
