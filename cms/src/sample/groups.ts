/** The sample shop's categories in order, each with its Tamil name and the product whose drawing it borrows. */
export const CATEGORIES: [name: string, nameTa: string, picture: string][] = [
  ['Sweets', 'இனிப்புகள்', 'tirunelveli-halwa'],
  ['Savouries', 'காரங்கள்', 'kai-murukku'],
  ['Snacks', 'நொறுக்குத் தீனி', 'nendran-banana-chips'],
  ['Palm Products', 'பனைப் பொருட்கள்', 'udangudi-karupatti'],
  ['Dry Fruits', 'உலர் பழங்கள்', 'kanniyakumari-whole-cashews'],
  ['Spices', 'மசாலாப் பொருட்கள்', 'bodi-green-cardamom'],
  ['Seafood', 'கடல் உணவுகள்', 'nethili-karuvadu'],
  ['Crafts', 'கைவினைப் பொருட்கள்', 'chettinad-kottan'],
];

/** Its districts in order, each with what its drawing shows. */
export const DISTRICTS: [name: string, landmark: string][] = [
  ['Tirunelveli', 'The Nellaiappar temple car'],
  ['Thoothukudi', 'A lighthouse and salt pans'],
  ['Madurai', 'The Meenakshi temple and its lotus tank'],
  ['Kanniyakumari', 'The Thiruvalluvar statue and Vivekananda Rock'],
  ['Virudhunagar', 'The Srivilliputhur temple tower'],
  ['Sivaganga', 'A Chettinad mansion'],
  ['Ramanathapuram', 'The Pamban bridge'],
  ['Tenkasi', 'The Courtallam falls'],
  ['Theni', 'The Vaigai dam'],
  ['Dindigul', 'The rock fort'],
];

export const TRENDING = [
  'Tirunelveli Halwa',
  'Kovilpatti Kadalai Mittai',
  'Kai Murukku',
  'Thoothukudi Macaroon',
];
